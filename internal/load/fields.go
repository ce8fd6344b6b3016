package load

import (
	"go/ast"
	"slices"
)

// typeSpec visits a type's declaration. Only a defined struct type has fields that are out of the
// project's reach: an unnamed one can stand in for a generic type, whose argument it then supplies.
func (m *mentions) typeSpec(spec *ast.TypeSpec) {
	if m.typeParams = spec.TypeParams; m.typeParams != nil {
		ast.Walk(m, spec.TypeParams)
	}
	defined, ok := spec.Type.(*ast.StructType)
	if !ok || spec.Assign.IsValid() {
		ast.Walk(m, spec.Type)
		return
	}
	for _, field := range defined.Fields.List {
		m.walkAt(m.depthBehind(field), field.Type)
	}
}

// unnamedStruct allows for type inference. Through a constraint such as ~struct{ Value T },
// a generic function can hand the project the Value of any struct.
func (m *mentions) unnamedStruct(syntax *ast.StructType) {
	if m.typeParams == nil || m.depth == shapeOnly {
		return
	}
	for _, field := range syntax.Fields.List {
		if m.mentionsTypeParam(field.Type) {
			for _, name := range field.Names {
				m.node.fieldNames[name.Name] = true
			}
		}
	}
}

func (m *mentions) mentionsTypeParam(expr ast.Expr) bool {
	for syntax := range ast.Preorder(expr) {
		if ident, ok := syntax.(*ast.Ident); ok {
			same := func(param *ast.Ident) bool { return param.Name == ident.Name }
			if slices.ContainsFunc(m.typeParams.List, func(group *ast.Field) bool { return slices.ContainsFunc(group.Names, same) }) {
				return true
			}
		}
	}
	return false
}

func (m *mentions) depthBehind(field *ast.Field) depth {
	named := func(name *ast.Ident) bool { return m.fieldNames[name.Name] }
	if embedded := len(field.Names) == 0; m.depth == whole || embedded || slices.ContainsFunc(field.Names, named) {
		return m.depth
	}
	return shapeOnly
}

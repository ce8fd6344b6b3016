package lower

import (
	"go/types"
	"reflect"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// A typeTable holds one package's copies of types and callees.
type typeTable struct {
	types   map[types.Type]*ir.Type
	byID    map[string]*ir.Type
	callees map[calleeKey]*ir.Callee
}

type calleeKey struct {
	obj     types.Object
	through types.Type
}

func newTypeTable() *typeTable {
	return &typeTable{map[types.Type]*ir.Type{}, map[string]*ir.Type{}, map[calleeKey]*ir.Callee{}}
}

var errorInterface = types.Universe.Lookup("error").Type().Underlying().(*types.Interface)

func withoutPointers(t types.Type) types.Type {
	for {
		t = types.Unalias(t)
		pointer, ok := t.(*types.Pointer)
		if !ok {
			return t
		}
		t = pointer.Elem()
	}
}

func (tt *typeTable) typ(t types.Type) *ir.Type {
	if t == nil {
		t = types.Typ[types.Invalid]
	}
	t = withoutPointers(t)
	if known := tt.types[t]; known != nil {
		return known
	}
	out := &ir.Type{ID: typeID(t), Kind: kindOf(t)}
	if known := tt.byID[out.ID]; known != nil {
		tt.types[t] = known
		return known
	}
	tt.types[t], tt.byID[out.ID] = out, out

	if named, ok := t.(*types.Named); ok {
		out.Pkg, out.Name = pathOf(named.Obj()), named.Obj().Name()
		if !types.IsInterface(t) {
			t = types.NewPointer(t)
		}
		out.IsError = out.Kind != ir.Opaque && hasErrorMethod(t)
		t = named.Underlying()
	}
	switch t := t.(type) {
	case *types.Struct:
		out.Fields = make([]ir.Field, t.NumFields())
		for i := range out.Fields {
			field := t.Field(i)
			tag, _, hasOptions := strings.Cut(reflect.StructTag(t.Tag(i)).Get("json"), ",")
			if tag == "-" && hasOptions {
				tag = "-," // a key named "-", not a hidden field
			}
			out.Fields[i] = ir.Field{Name: field.Name(), JSON: tag, Kind: kindOf(withoutPointers(field.Type())), Of: elementName(field.Type())}
		}
	case interface{ Elem() types.Type }:
		out.Elem = tt.typ(t.Elem())
	}
	return out
}

// hasErrorMethod is stricter than types.Implements, which accepts a type with an invalid part.
func hasErrorMethod(t types.Type) bool {
	missing, _ := types.MissingMethod(t, errorInterface, true)
	return missing == nil
}

func pathOf(obj types.Object) string {
	if obj.Pkg() == nil {
		return ""
	}
	return obj.Pkg().Path()
}

func qualifiedName(obj types.Object) string {
	if obj.Pkg() == nil {
		return obj.Name()
	}
	return obj.Pkg().Path() + "." + obj.Name()
}

func typeID(t types.Type) string {
	switch t := withoutPointers(t).(type) {
	case *types.Named:
		obj := t.Obj()
		if s, ok := t.Underlying().(*types.Struct); ok && obj.Pkg() != nil && obj.Parent() != nil && obj.Parent() != obj.Pkg().Scope() {
			return qualifiedName(obj) + typeID(s) // functions may each declare their own
		}
		return qualifiedName(obj)
	case *types.Struct:
		id := []byte("struct{")
		for i := range t.NumFields() {
			id = append(append(append(id, t.Field(i).Name()...), t.Tag(i)...), ';')
		}
		return string(append(id, '}'))
	case *types.Map:
		return "map[]" + typeID(t.Elem())
	case *types.Chan:
		return "chan " + typeID(t.Elem())
	case interface{ Elem() types.Type }:
		return "[]" + typeID(t.Elem())
	case *types.Basic:
		return types.Default(t).String()
	case *types.Signature:
		return "func"
	case *types.Tuple:
		return "tuple"
	case *types.Interface:
		if t.NumMethods() > 0 {
			return "interface"
		}
	}
	return "any"
}

func kindOf(t types.Type) ir.Kind {
	if _, ok := t.(*types.TypeParam); ok {
		return ir.Any
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return ir.String
		case t.Info()&types.IsBoolean != 0:
			return ir.Bool
		case t.Info()&types.IsNumeric != 0:
			return ir.Number
		}
	case *types.Slice:
		if elem, ok := t.Elem().Underlying().(*types.Basic); ok && (elem.Kind() == types.Byte || elem.Kind() == types.Rune) {
			return ir.String
		}
		return ir.Slice
	case *types.Array:
		return ir.Slice
	case *types.Struct:
		return ir.Struct
	case *types.Map:
		return ir.Map
	case *types.Chan:
		return ir.Chan
	case *types.Signature:
		return ir.Function
	case *types.Interface:
		if t.NumMethods() == 0 {
			return ir.Any
		}
		return ir.Interface
	}
	return ir.Opaque
}

func elementName(t types.Type) string {
	for {
		switch inner := types.Unalias(t).(type) {
		case *types.Named:
			return inner.Obj().Name()
		case interface{ Elem() types.Type }:
			t = inner.Elem()
		default:
			return ""
		}
	}
}

// spell writes a signature in the form of [ir.Method].
func spell(sig *types.Signature) string {
	var words []string
	for _, tuple := range []*types.Tuple{sig.Params(), sig.Results()} {
		for v := range tuple.Variables() {
			word := strings.ReplaceAll(typeID(v.Type()), " ", "")
			if isGeneric(v.Type()) {
				word = "?"
			}
			words = append(words, word)
		}
		words = append(words, ";")
	}
	return strings.Join(words, " ")
}

func isGeneric(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.TypeParam:
		return true
	case interface{ Elem() types.Type }:
		return isGeneric(t.Elem())
	}
	return false
}

func funcKey(fn *types.Func) string {
	if recv := fn.Signature().Recv(); recv != nil {
		return typeID(recv.Type()) + "." + fn.Name()
	}
	return qualifiedName(fn)
}

func (tt *typeTable) callee(fn *types.Func) *ir.Callee { return tt.calleeThrough(fn, nil) }

// calleeThrough describes fn as called on a value of the given interface type, if not nil.
func (tt *typeTable) calleeThrough(fn *types.Func, iface types.Type) *ir.Callee {
	key := calleeKey{fn.Origin(), iface}
	if known := tt.callees[key]; known != nil {
		return known
	}
	sig := fn.Signature()
	out := &ir.Callee{Key: funcKey(fn), Pkg: pathOf(fn), Name: fn.Name(), Variadic: sig.Variadic()}
	tt.callees[key] = out
	if recv := sig.Recv(); recv != nil {
		out.IsMethod, out.Params = true, []string{""}
		_, out.ByPointer = types.Unalias(recv.Type()).(*types.Pointer)
		out.Recv = elementName(recv.Type())
		if iface == nil && types.IsInterface(recv.Type()) {
			iface = recv.Type()
		}
	}
	if iface != nil {
		for m := range iface.Underlying().(*types.Interface).Methods() {
			out.Interface = append(out.Interface, ir.Method{Name: m.Name(), Signature: spell(m.Signature())})
		}
	}
	for param := range sig.Params().Variables() {
		out.Params = append(out.Params, param.Name())
	}
	return out
}

func (tt *typeTable) builtin(obj *types.Builtin) *ir.Callee {
	key := calleeKey{obj: obj}
	if tt.callees[key] == nil {
		tt.callees[key] = &ir.Callee{Key: obj.Name(), Name: obj.Name()}
	}
	return tt.callees[key]
}

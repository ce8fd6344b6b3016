package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// maxConstant bounds the text kept of a constant; prompts and embedded data would swell facts.
const maxConstant = 400

func (f *funcBuilder) expr(e ast.Expr) *ir.Value {
	if tv := f.info.Types[e]; tv.Value != nil {
		return f.constant(e, tv)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.expr(e.X)
	case *ast.StarExpr:
		return f.expr(e.X)
	case *ast.Ident:
		return f.name(e, e)
	case *ast.SelectorExpr:
		return f.selector(e)
	case *ast.FuncLit:
		return f.closure(e, anytime)
	case *ast.CompositeLit:
		return f.literal(e)
	case *ast.CallExpr:
		return f.call(e, atOnce)
	case *ast.TypeAssertExpr:
		return f.emit(ir.OpAssert, f.src.spanOf(e), f.typ(f.info.TypeOf(e.Type)), f.expr(e.X))
	case *ast.IndexListExpr:
		return f.expr(e.X)
	case *ast.IndexExpr:
		if f.info.Types[e.Index].IsType() {
			return f.expr(e.X)
		}
		return f.value(ir.OpIndex, e, f.expr(e.X), f.expr(e.Index))
	case *ast.SliceExpr:
		return f.value(ir.OpSlice, e, f.expr(e.X), f.bound(e, e.Low), f.bound(e, e.High))
	case *ast.BinaryExpr:
		v := f.value(ir.OpBinary, e, f.expr(e.X), f.expr(e.Y))
		v.Text = e.Op.String()
		return v
	case *ast.UnaryExpr:
		return f.unary(e)
	}
	return f.value(ir.OpUnknown, e)
}

func (f *funcBuilder) constant(e ast.Expr, tv types.TypeAndValue) *ir.Value {
	v := f.emit(ir.OpConst, f.src.spanOf(e), f.typ(tv.Type))
	if tv.Value.Kind() != constant.String {
		v.Text = tv.Value.String()
	} else if v.Text = constant.StringVal(tv.Value); len(v.Text) > maxConstant {
		v.Text = strings.Clone(v.Text[:maxConstant])
	}
	return v
}

func (f *funcBuilder) bound(slice, e ast.Expr) *ir.Value {
	if e == nil {
		return f.emit(ir.OpNil, f.src.spanOf(slice), f.typ(nil))
	}
	return f.expr(e)
}

func (f *funcBuilder) unary(e *ast.UnaryExpr) *ir.Value {
	x := f.expr(e.X)
	switch e.Op {
	case token.AND:
		return x
	case token.ARROW:
		return f.value(ir.OpReceive, e, x)
	}
	v := f.value(ir.OpUnary, e, x)
	v.Text = e.Op.String()
	return v
}

// operand lowers an expression whose value is handed on.
func (f *funcBuilder) operand(e ast.Expr) *ir.Value {
	v := f.expr(e)
	if address, ok := e.(*ast.UnaryExpr); ok && address.Op == token.AND && v.Is(ir.Zero) {
		return v // a variable for the callee to fill
	}
	return f.mention(v, f.src.spanOf(e))
}

// mention records where an error is used, which its value alone does not tell.
func (f *funcBuilder) mention(v *ir.Value, span ir.Span) *ir.Value {
	if v.Op == ir.OpNil || !v.Type.IsError && v.Type.Kind != ir.Any {
		return v
	}
	return f.emit(ir.OpMention, span, v.Type, v)
}

// name lowers the identifier that e is or ends with.
func (f *funcBuilder) name(e ast.Expr, id *ast.Ident) *ir.Value {
	switch obj := f.info.ObjectOf(id).(type) {
	case *types.Nil:
		return f.emit(ir.OpNil, f.src.spanOf(e), f.typ(nil))
	case *types.Func:
		return f.funcValue(e, f.callee(obj))
	case *types.Var:
		if !isGlobal(obj) {
			return f.read(obj)
		}
		v := f.value(ir.OpGlobal, e)
		v.Text = qualifiedName(obj)
		return v
	}
	return f.value(ir.OpUnknown, e)
}

func (f *funcBuilder) funcValue(e ast.Expr, callee *ir.Callee, receiver ...*ir.Value) *ir.Value {
	v := f.value(ir.OpFunc, e, receiver...)
	v.Text, v.Callee = callee.Key, callee
	return v
}

func (f *funcBuilder) selector(e *ast.SelectorExpr) *ir.Value {
	selection := f.info.Selections[e]
	switch {
	case selection == nil || selection.Kind() == types.MethodExpr:
		return f.name(e, e.Sel)
	case selection.Kind() == types.MethodVal:
		receiver, callee := f.method(e, selection)
		return f.funcValue(e, callee, receiver)
	}
	owner, _ := f.embedded(e, selection)
	v := f.value(ir.OpField, e, owner)
	v.Text = e.Sel.Name
	return v
}

// embedded lowers the operand of a selector, and the embedded fields that it implies.
func (f *funcBuilder) embedded(e *ast.SelectorExpr, selection *types.Selection) (*ir.Value, types.Type) {
	v, t := f.expr(e.X), selection.Recv()
	path := selection.Index()
	for _, index := range path[:len(path)-1] {
		owner, ok := withoutPointers(t).Underlying().(*types.Struct)
		if !ok {
			break
		}
		t = owner.Field(index).Type()
		v = f.emit(ir.OpField, f.src.spanOf(e), f.typ(t), v)
		v.Text = owner.Field(index).Name()
	}
	return v, t
}

func (f *funcBuilder) method(e *ast.SelectorExpr, selection *types.Selection) (receiver *ir.Value, callee *ir.Callee) {
	receiver, t := f.embedded(e, selection)
	if !types.IsInterface(t) {
		t = nil
	}
	return f.mention(receiver, f.src.spanOf(e.X)), f.calleeThrough(selection.Obj().(*types.Func), t)
}

func (f *funcBuilder) literal(e *ast.CompositeLit) *ir.Value {
	v := f.value(ir.OpNew, e)
	v.Flags = ir.Literal
	if v.Type.Kind == ir.String || v.Type.Kind == ir.Slice && v.Type.Element().IsScalar() && len(e.Elts) > 64 {
		return v // a table of bytes or numbers
	}
	for i, element := range e.Elts {
		args, field := []*ir.Value{v, nil}, ""
		span := f.src.spanOf(element)
		pair, keyed := element.(*ast.KeyValueExpr)
		if keyed {
			element = pair.Value
		}
		switch {
		case v.Type.Kind == ir.Struct && !keyed && i < len(v.Type.Fields):
			field = v.Type.Fields[i].Name
		case v.Type.Kind == ir.Struct && keyed:
			field = pair.Key.(*ast.Ident).Name
		case v.Type.Kind == ir.Map && keyed:
			args = append(args, f.expr(pair.Key))
		}
		args[1] = f.operand(element)
		store := f.store(span, args...)
		store.Text, store.Flags = field, ir.Literal
	}
	return v
}

// tuple lowers an expression with several values.
func (f *funcBuilder) tuple(e ast.Expr) []*ir.Value {
	v := f.expr(e)
	results, ok := f.info.TypeOf(e).(*types.Tuple)
	if !ok {
		return []*ir.Value{v}
	}
	if !v.IsCall() {
		v.Type = f.typ(results.At(0).Type())
		v.Flags |= ir.Checked
		return []*ir.Value{v, f.test(ir.OpOK, v.Span, v)}
	}
	values := make([]*ir.Value, results.Len())
	for i := range values {
		values[i] = f.emit(ir.OpExtract, v.Span, f.typ(results.At(i).Type()), v)
		values[i].Index = int16(i)
	}
	return values
}

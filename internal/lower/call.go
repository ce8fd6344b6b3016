package lower

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/toolvet/toolvet/internal/ir"
)

// call lowers a call or conversion. The function literals in it run at the given time.
func (f *funcBuilder) call(e *ast.CallExpr, when timing) *ir.Value {
	fun := ast.Unparen(e.Fun)
	if f.info.Types[fun].IsType() && len(e.Args) == 1 {
		return f.value(ir.OpConvert, e, f.operand(e.Args[0]))
	}
	var args []*ir.Value
	var callee *ir.Callee
	switch obj := typeutil.Callee(f.info, e).(type) {
	case *types.Builtin:
		return f.builtinCall(e, obj)
	case *types.Func:
		if selector, selection := f.methodSelector(fun); selection != nil {
			var receiver *ir.Value
			receiver, callee = f.method(selector, selection)
			args = append(args, receiver)
		} else {
			callee = f.callee(obj)
		}
	default:
		args = append(args, f.argument(fun, when))
	}
	args = append(args, f.arguments(e, when)...)
	if callee == nil {
		return f.value(ir.OpCallValue, e, args...)
	}
	v := f.value(ir.OpCall, e, args...)
	v.Callee = callee
	return v
}

func (f *funcBuilder) methodSelector(fun ast.Expr) (*ast.SelectorExpr, *types.Selection) {
	if selector, ok := fun.(*ast.SelectorExpr); ok {
		if selection := f.info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
			return selector, selection
		}
	}
	return nil, nil
}

func (f *funcBuilder) argument(e ast.Expr, when timing) *ir.Value {
	if lit, ok := e.(*ast.FuncLit); ok {
		return f.closure(lit, when)
	}
	return f.operand(e)
}

// arguments lowers a call's arguments, one for each parameter.
func (f *funcBuilder) arguments(e *ast.CallExpr, when timing) []*ir.Value {
	var args []*ir.Value
	for _, arg := range e.Args {
		if _, several := f.info.TypeOf(arg).(*types.Tuple); several {
			for _, v := range f.tuple(arg) {
				args = append(args, f.mention(v, v.Span))
			}
		} else {
			args = append(args, f.argument(arg, when))
		}
	}
	t := f.info.TypeOf(e.Fun)
	if t == nil || e.Ellipsis.IsValid() {
		return args
	}
	sig, ok := t.Underlying().(*types.Signature)
	if !ok || !sig.Variadic() || len(args) < sig.Params().Len()-1 {
		return args
	}
	last := sig.Params().Len() - 1
	span := f.src.spanOf(e)
	packed := f.emit(ir.OpNew, span, f.typ(sig.Params().At(last).Type()))
	packed.Flags = ir.Literal | ir.Packed
	for i, arg := range args[last:] {
		if len(args) == len(e.Args) {
			span = f.src.spanOf(e.Args[last+i])
		}
		f.store(span, packed, arg).Flags = ir.Literal
	}
	return append(args[:last], packed)
}

func (f *funcBuilder) builtinCall(e *ast.CallExpr, obj *types.Builtin) *ir.Value {
	switch obj.Name() {
	case "make":
		return f.value(ir.OpNew, e)
	case "new":
		if f.info.Types[e.Args[0]].IsType() {
			return f.value(ir.OpNew, e)
		}
		return f.operand(e.Args[0])
	}
	args := f.arguments(e, atOnce)
	if obj.Name() == "append" && len(args) == 2 {
		return f.value(ir.OpAppend, e, args...)
	}
	v := f.value(ir.OpCall, e, args...)
	v.Callee = f.builtin(obj)
	return v
}

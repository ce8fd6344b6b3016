package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

func (f *funcBuilder) stmts(list []ast.Stmt) {
	outer := len(f.spine)
	for _, s := range list {
		if f.block != nil {
			f.spine = append(f.spine, f.block)
		}
		f.stmt(s, "")
	}
	f.spine = f.spine[:outer]
}

func (f *funcBuilder) stmt(s ast.Stmt, label string) {
	if labeled, ok := s.(*ast.LabeledStmt); ok {
		if target := f.gotoTarget(labeled.Label.Name); target != nil {
			f.jump(target)
			f.start(target)
		}
		f.stmt(labeled.Stmt, labeled.Label.Name)
		return
	}
	if f.block == nil {
		return
	}
	switch s := s.(type) {
	case *ast.BlockStmt:
		f.stmts(s.List)
	case *ast.ExprStmt:
		if v := f.expr(s.X); v.Op == ir.OpCall && neverReturns(v.Callee) {
			f.leave(ir.Exit, v.Span)
		}
	case *ast.DeclStmt:
		if decl, ok := s.Decl.(*ast.GenDecl); ok && decl.Tok == token.VAR {
			for _, spec := range decl.Specs {
				f.valueSpec(spec.(*ast.ValueSpec))
			}
		}
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			f.assignAll(s.Lhs, s.Rhs, f.src.spanOf(s))
		} else {
			f.update(s, s.Lhs[0], strings.TrimSuffix(s.Tok.String(), "="), f.expr(s.Rhs[0]))
		}
	case *ast.IncDecStmt:
		one := f.value(ir.OpConst, s.X)
		one.Text = "1"
		f.update(s, s.X, s.Tok.String()[:1], one)
	case *ast.SendStmt:
		f.store(f.src.spanOf(s), f.expr(s.Chan), f.operand(s.Value))
	case *ast.GoStmt:
		f.call(s.Call, atOnce).Flags |= ir.Spawned
	case *ast.DeferStmt:
		f.call(s.Call, onReturn).Flags |= ir.Deferred
	case *ast.ReturnStmt:
		f.ret(f.src.spanOf(s), s.Results)
	case *ast.BranchStmt:
		f.branchStmt(s)
	case *ast.IfStmt:
		f.ifStmt(s)
	case *ast.ForStmt:
		f.forStmt(s, label)
	case *ast.RangeStmt:
		f.rangeStmt(s, label)
	case *ast.SwitchStmt:
		f.switchStmt(s, label)
	case *ast.TypeSwitchStmt:
		f.typeSwitchStmt(s, label)
	case *ast.SelectStmt:
		f.selectStmt(s, label)
	}
}

func neverReturns(callee *ir.Callee) bool {
	switch callee.Key {
	case "panic", "os.Exit", "runtime.Goexit", "log.Panic", "log.Panicf", "log.Panicln":
		return true
	}
	return callee.Name == "Fatal" || callee.Name == "Fatalf" || callee.Name == "Fatalln"
}

func (f *funcBuilder) valueSpec(spec *ast.ValueSpec) {
	names := make([]ast.Expr, len(spec.Names))
	for i, name := range spec.Names {
		names[i] = name
		if obj, ok := f.info.Defs[name].(*types.Var); ok && len(spec.Values) == 0 {
			f.declare(obj, f.zero(obj.Type(), f.src.spanOf(name)))
		}
	}
	if len(spec.Values) > 0 {
		f.assignAll(names, spec.Values, f.src.spanOf(spec))
	}
}

func (f *funcBuilder) assignAll(targets, sources []ast.Expr, span ir.Span) {
	var values []*ir.Value
	if len(targets) != len(sources) {
		values = f.tuple(sources[0])
	} else {
		for i, source := range sources {
			values = append(values, f.assigned(targets[i], source))
		}
	}
	for i, value := range values[:min(len(values), len(targets))] {
		f.assign(targets[i], value, span)
	}
}

// assigned lowers the source of an assignment.
func (f *funcBuilder) assigned(target, source ast.Expr) *ir.Value {
	if _, isName := target.(*ast.Ident); !isName || f.typ(f.info.TypeOf(target)).Kind == ir.Any {
		return f.operand(source)
	}
	v := f.expr(source)
	switch ast.Unparen(source).(type) {
	case *ast.CallExpr, *ast.CompositeLit, *ast.TypeAssertExpr:
	default:
		// A copy takes later stores that must not reach the original.
		if t := f.info.TypeOf(source); t != nil && kindOf(t) == ir.Struct {
			return f.value(ir.OpConvert, source, v)
		}
	}
	return v
}

func (f *funcBuilder) update(s ast.Stmt, target ast.Expr, operator string, by *ir.Value) {
	old := f.expr(target)
	v := f.emit(ir.OpBinary, f.src.spanOf(s), old.Type, old, by)
	v.Text = operator
	f.assign(target, v, v.Span)
}

func (f *funcBuilder) assign(target ast.Expr, value *ir.Value, span ir.Span) {
	switch target := ast.Unparen(target).(type) {
	case *ast.Ident:
		obj, ok := f.info.ObjectOf(target).(*types.Var)
		switch {
		case !ok || target.Name == "_":
		case isGlobal(obj):
			f.store(span, f.expr(target), value)
		case f.info.Defs[target] != nil:
			f.declare(obj, value)
		default:
			f.write(obj, f.carried(obj, value, span))
		}
	case *ast.SelectorExpr:
		if selection := f.info.Selections[target]; selection != nil {
			owner, _ := f.embedded(target, selection)
			f.store(span, owner, value).Text = target.Sel.Name
		} else {
			f.store(span, f.expr(target), value)
		}
	case *ast.IndexExpr:
		f.store(span, f.expr(target.X), value, f.expr(target.Index))
	default:
		f.store(span, f.expr(target), value)
	}
}

func isGlobal(obj *types.Var) bool { return obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() }

func (f *funcBuilder) store(span ir.Span, args ...*ir.Value) *ir.Value {
	return f.emit(ir.OpStore, span, f.typ(nil), args...)
}

func (f *funcBuilder) ret(span ir.Span, results []ast.Expr) {
	var values []*ir.Value
	if len(results) == 1 && len(f.out.Results) > 1 {
		values = f.tuple(results[0])
	} else {
		for _, result := range results {
			values = append(values, f.operand(result))
		}
	}
	for i, obj := range f.results {
		if i == len(values) {
			values = append(values, f.mention(f.read(obj), span))
		} else {
			v := f.variable(obj)
			v.writes = append(v.writes, values[i]) // for deferred closures to see
		}
		values[i] = f.join(values[i], f.variable(obj).onReturn)
	}
	if len(values) == len(f.out.Results) {
		f.emit(ir.OpReturn, span, f.typ(nil), values...)
	}
	f.leave(ir.Return, span)
}

package fix

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/ir"
)

// gateLibrary sets the gate of a retry library's call or a framework's retry settings.
func (r *rewrite) gateLibrary(at inspector.Cursor) bool {
	if lit := literal(at.Node()); lit != nil {
		return r.gateSettings(lit)
	}
	fn := r.callee(at.Node())
	if fn == nil {
		return false
	}
	switch how := retriers[ir.Unversioned(fn.Pkg().Path())]; {
	case how.option != "":
		return r.gateOption(r.takerOfOptions(at.Node().(*ast.CallExpr)), fn.Pkg(), how.option)
	case how.permanent != "":
		return r.markPermanent(at, fn.Pkg(), how.permanent)
	case how.retryable != "":
		return r.unmarkPermanent(at, fn.Pkg(), how.retryable)
	}
	return false
}

func (r *rewrite) gateSettings(lit *ast.CompositeLit) bool {
	name := namedType(r.info.TypeOf(lit))
	if name == nil {
		return false
	}
	field, _, _ := types.LookupFieldOrMethod(r.info.TypeOf(lit), false, nil, retryPredicates[key(name)])
	if field == nil || !r.isReplaceable(r.keyed(lit, field.Name())) {
		return false
	}
	predicate := r.toolerr("IsTransient")
	if sig, ok := field.Type().Underlying().(*types.Signature); ok && sig.Params().Len() == 2 {
		predicate = "func(_ " + r.typeText(sig.Params().At(0).Type()) + ", err error) bool { return " + r.transient("err") + " }"
	}
	return r.setKey(lit, field.Name(), field.Name(), predicate)
}

// isReplaceable reports whether a predicate is absent, or does nothing but return a constant.
func (r *rewrite) isReplaceable(predicate ast.Expr) bool {
	fn, ok := predicate.(*ast.FuncLit)
	return predicate == nil || ok && len(fn.Body.List) == 1 && r.text(fn.Body.List[0]) == "return true" && !r.hasComment(fn.Pos(), fn.End())
}

// takerOfOptions returns the call that is given a retry's options: run itself, or New in New(options).Do(operation).
// It returns nil for a retrier that is made elsewhere, which other operations may share.
func (r *rewrite) takerOfOptions(run *ast.CallExpr) *ast.CallExpr {
	fn := r.callee(run)
	if fn.Signature().Recv() == nil {
		return run
	}
	if method, ok := run.Fun.(*ast.SelectorExpr); ok {
		if maker := r.callee(method.X); maker != nil && maker.Pkg() == fn.Pkg() {
			return method.X.(*ast.CallExpr)
		}
	}
	return nil
}

func (r *rewrite) gateOption(call *ast.CallExpr, pkg *types.Package, option string) bool {
	if call == nil {
		return false
	}
	for _, arg := range call.Args {
		if fn := r.callee(arg); fn != nil && fn.Name() == option {
			predicate := arg.(*ast.CallExpr).Args[0]
			r.replace(predicate, r.toolerr("IsTransient"))
			return r.isReplaceable(predicate)
		}
	}
	gate := r.member(pkg, option) + "(" + r.toolerr("IsTransient") + ")"
	if call.Ellipsis.IsValid() {
		// A new slice, because the caller may share this one.
		options := call.Args[len(call.Args)-1]
		r.keepOnly(options, options, "append("+r.typeText(r.info.TypeOf(options))+"{"+gate+"}, ", "...)")
	} else {
		r.addElement(call.Args, call.Rparen, gate)
	}
	return true
}

// operationOf returns the argument that a retry library repeats, and its function literal if there is one.
func (r *rewrite) operationOf(call inspector.Cursor) (arg ast.Expr, body inspector.Cursor, ok bool) {
	args := call.Node().(*ast.CallExpr).Args
	i := slices.IndexFunc(args, func(arg ast.Expr) bool {
		sig, ok := r.info.TypeOf(arg).Underlying().(*types.Signature)
		return ok && returnsError(sig)
	})
	if i < 0 {
		return nil, body, false
	}
	arg = args[i]
	fn, _ := r.function(call)
	for c := range fn.Preorder((*ast.FuncLit)(nil)) {
		assign, _ := c.Parent().Node().(*ast.AssignStmt)
		if c.Node() == arg || assign != nil && len(assign.Lhs) == 1 && r.variable(arg) != nil && r.variable(assign.Lhs[0]) == r.variable(arg) {
			return arg, c, true
		}
	}
	return arg, body, false
}

// failingReturns returns the operation's own return statements whose error is not plainly nil.
func (r *rewrite) failingReturns(operation inspector.Cursor) []inspector.Cursor {
	var returns []inspector.Cursor
	for c := range operation.Preorder((*ast.ReturnStmt)(nil)) {
		_, err := r.returnedError(c)
		if fn, _ := r.function(c); fn == operation && (err == nil || !r.info.Types[err].IsNil()) {
			returns = append(returns, c)
		}
	}
	return returns
}

// markPermanent wraps the errors that are not transient, for a library that retries all others.
func (r *rewrite) markPermanent(call inspector.Cursor, pkg *types.Package, marker string) bool {
	arg, operation, ok := r.operationOf(call)
	if arg == nil {
		return false
	}
	guard := func(s spread, mayBeNil bool) string {
		return ifStatement(r.permanent(s.err, mayBeNil), s.returning(r.member(pkg, marker)+"("+s.err+")"))
	}
	if !ok {
		s, results := spread{err: "err"}, "error"
		if sig := r.info.TypeOf(arg).Underlying().(*types.Signature); sig.Results().Len() == 2 {
			s.values, results = []string{"result"}, "("+r.typeText(sig.Results().At(0).Type())+", error)"
		}
		body := strings.TrimPrefix(s.returning(s.err), "return ") + " := " + r.text(arg) + "()\n" + guard(s, true) + "\n" + s.returning(s.err)
		r.replace(arg, r.indent(arg.Pos(), "func() "+results+" {\n\t"+strings.ReplaceAll(body, "\n", "\n\t")+"\n}"))
		return r.isVisible(arg, arg.Pos())
	}
	marked := false
	for _, c := range r.failingReturns(operation) {
		ret, err := r.returnedError(c)
		r.pos = ret.Pos()
		if wrapped, _ := r.unwrap(err); r.calls(wrapped, "errors.New", "fmt.Errorf") {
			continue // the operation asks for another attempt in its own words
		} else if r.variable(wrapped) != nil && wrapped != err {
			r.insertBefore(ret, ifStatement(r.permanent(r.text(wrapped), false),
				r.between(ret.Pos(), err.Pos())+r.member(pkg, marker)+"("+r.text(err)+")"))
		} else if s, ok := r.spreadReturn(c); ok {
			s.write(guard(s, !r.isKnownFailure(c, s.err)), s.err)
		} else {
			return false
		}
		marked = true
	}
	return marked
}

// unmarkPermanent returns unwrapped the errors that are not transient, for a library that retries only wrapped ones.
func (r *rewrite) unmarkPermanent(call inspector.Cursor, pkg *types.Package, marker string) bool {
	_, operation, ok := r.operationOf(call)
	if !ok {
		return false
	}
	unmarked := false
	for _, c := range r.failingReturns(operation) {
		ret, err := r.returnedError(c)
		if fn := r.callee(err); fn == nil || fn.Pkg() != pkg || fn.Name() != marker {
			continue
		}
		r.pos = ret.Pos()
		inner := err.(*ast.CallExpr).Args[0]
		values := r.between(ret.Pos(), err.Pos())
		switch cause, _ := r.unwrap(inner); {
		case !inList(c):
			return false
		case r.variable(cause) != nil:
			r.insertBefore(ret, ifStatement(r.permanent(r.text(cause), false), values+r.text(inner)))
		case r.calls(cause, "errors.New", "fmt.Errorf"):
			continue
		default:
			name := r.newVariable(ret, "err", "callErr")
			r.insertBefore(ret, name+" := "+r.text(inner)+"\n"+ifStatement(r.permanent(name, false), values+name))
			r.replace(inner, name)
		}
		unmarked = true
	}
	return unmarked
}

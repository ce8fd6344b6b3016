package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
)

// A funcBuilder lowers one function body.
type funcBuilder struct {
	*packageBuilder
	out    *ir.Func
	parent *funcBuilder
	root   *rootState
	syntax *ast.BlockStmt

	block   *ir.Block // nil in unreachable code
	loop    *ir.Loop
	spine   []*ir.Block // where the earlier statements of the enclosing lists start: dominators of block, by index
	targets []jumpTarget
	labels  map[string]*ir.Block // the targets of gotos
	results []*types.Var         // when they are named

	variables map[*types.Var]*variable
	captured  []*variable
	open      map[*ir.Block][]pendingPhi // blocks that may still gain predecessors
}

// rootState is shared by a declaration and the literals within it.
type rootState struct {
	funcs  []*ir.Func
	merges []*ir.Value // phis and joins
	shared []*variable // the closures' views of outer variables
}

func (p *packageBuilder) newFunc(out *ir.Func, parent *funcBuilder) *funcBuilder {
	f := &funcBuilder{packageBuilder: p, out: out, parent: parent, variables: map[*types.Var]*variable{}}
	if parent == nil {
		f.root, p.reading = new(rootState), out.Key
	} else {
		f.root, out.Parent = parent.root, parent.out
	}
	out.File = p.src.out
	f.root.funcs = append(f.root.funcs, out)
	p.out.Funcs = append(p.out.Funcs, out)
	f.start(&ir.Block{})
	return f
}

func (f *funcBuilder) body(sig *types.Signature, body *ast.BlockStmt) {
	f.syntax = body
	params := slices.Collect(sig.Params().Variables())
	if sig.Recv() != nil {
		params = slices.Insert(params, 0, sig.Recv())
	}
	for i, param := range params {
		v := f.emit(ir.OpParam, f.variableSpan(param), f.typ(param.Type()))
		v.Index, v.Text = int16(i), param.Name()
		f.out.Params = append(f.out.Params, v)
		f.declare(param, v)
	}
	for result := range sig.Results().Variables() {
		f.out.Results = append(f.out.Results, f.typ(result.Type()))
		if result.Name() != "" {
			f.results = append(f.results, result)
			f.declare(result, f.zero(result.Type(), f.variableSpan(result)))
		}
	}
	f.stmts(body.List)
	if f.block != nil {
		f.ret(f.src.span(body.Rbrace, body.End()), nil)
	}
	for _, b := range f.out.Blocks {
		f.seal(b)
	}
}

func (f *funcBuilder) variableSpan(v *types.Var) ir.Span {
	return f.src.span(v.Pos(), v.Pos()+token.Pos(len(v.Name())))
}

// closure lowers a function literal where it stands, so that it sees the variables as they are there.
func (f *funcBuilder) closure(lit *ast.FuncLit, when timing) *ir.Value {
	v := f.value(ir.OpFunc, lit)
	v.Text = f.out.Outermost().Key + "$" + strconv.Itoa(len(f.root.funcs))
	if sig, ok := f.info.TypeOf(lit).(*types.Signature); ok {
		inner := f.newFunc(&ir.Func{Key: v.Text, Span: v.Span}, f)
		inner.body(sig, lit.Body)
		f.adoptWrites(inner, when)
	}
	return v
}

func (f *funcBuilder) emitIn(b *ir.Block, op ir.Op, span ir.Span, t *ir.Type, args ...*ir.Value) *ir.Value {
	if len(f.spare) == 0 {
		f.spare = make([]ir.Value, 128)
	}
	v := &f.spare[0]
	f.spare = f.spare[1:]
	pkg := f.packageBuilder.out
	*v = ir.Value{Op: op, ID: pkg.ValueCount, Span: span, Type: t, Args: args, Block: b}
	pkg.ValueCount++
	b.Values = append(b.Values, v)
	return v
}

func (f *funcBuilder) emit(op ir.Op, span ir.Span, t *ir.Type, args ...*ir.Value) *ir.Value {
	return f.emitIn(f.block, op, span, t, args...)
}

// value emits the value of an expression.
func (f *funcBuilder) value(op ir.Op, e ast.Expr, args ...*ir.Value) *ir.Value {
	return f.emit(op, f.src.spanOf(e), f.typ(f.info.TypeOf(e)), args...)
}

func (f *funcBuilder) test(op ir.Op, span ir.Span, args ...*ir.Value) *ir.Value {
	return f.emit(op, span, f.typ(types.Typ[types.Bool]), args...)
}

func (f *funcBuilder) zero(t types.Type, span ir.Span) *ir.Value {
	v := f.emit(ir.OpNew, span, f.typ(t))
	v.Flags = ir.Zero
	if _, isBasic := t.Underlying().(*types.Basic); isBasic {
		v.Op = ir.OpConst
		switch v.Type.Kind {
		case ir.Bool:
			v.Text = "false"
		case ir.Number:
			v.Text = "0"
		}
	}
	return v
}

// start makes b the current block, unless nothing leads there.
func (f *funcBuilder) start(b *ir.Block) {
	_, open := f.open[b]
	if len(b.Preds) == 0 && !open && len(f.out.Blocks) > 0 {
		f.block = nil
		return
	}
	b.Func, b.Index, b.Loop = f.out, int32(len(f.out.Blocks)), f.loop
	f.out.Blocks = append(f.out.Blocks, b)
	f.block = b
}

// jump ends the current block, if there is one, with an edge to each target.
func (f *funcBuilder) jump(targets ...*ir.Block) {
	if f.block == nil {
		return
	}
	f.block.Succs = targets
	for _, target := range targets {
		target.Preds = append(target.Preds, f.block)
	}
	f.block = nil
}

func (f *funcBuilder) branch(cond *ir.Value, stmt ir.Span, yes, no *ir.Block) {
	f.block.Cond, f.block.Stmt = cond, stmt
	f.jump(yes, no)
}

func (f *funcBuilder) leave(how ir.Jump, stmt ir.Span, targets ...*ir.Block) {
	f.block.Jump, f.block.Stmt = how, stmt
	f.jump(targets...)
}

package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
)

// A jumpTarget says where the jumps inside a loop, switch or select lead.
type jumpTarget struct {
	label                       string
	onBreak, onContinue, onFall *ir.Block
}

func (f *funcBuilder) within(target jumpTarget, body []ast.Stmt) {
	f.targets = append(f.targets, target)
	f.stmts(body)
	f.targets = f.targets[:len(f.targets)-1]
}

// gotoTarget returns the block for a label, or nil if no goto names it.
func (f *funcBuilder) gotoTarget(label string) *ir.Block {
	if f.labels == nil {
		f.labels = map[string]*ir.Block{}
		ast.Inspect(f.syntax, func(n ast.Node) bool {
			if s, ok := n.(*ast.BranchStmt); ok && s.Tok == token.GOTO && f.labels[s.Label.Name] == nil {
				f.labels[s.Label.Name] = f.openBlock()
			}
			_, nested := n.(*ast.FuncLit)
			return !nested
		})
	}
	return f.labels[label]
}

func (f *funcBuilder) branchStmt(s *ast.BranchStmt) {
	span := f.src.spanOf(s)
	if s.Tok == token.GOTO {
		f.leave(ir.Goto, span, f.gotoTarget(s.Label.Name))
		return
	}
	for _, target := range slices.Backward(f.targets) {
		switch {
		case s.Label != nil && s.Label.Name != target.label:
			continue
		case s.Tok == token.BREAK:
			f.leave(ir.Break, span, target.onBreak)
		case s.Tok == token.FALLTHROUGH:
			f.jump(target.onFall)
		case target.onContinue != nil:
			f.leave(ir.Continue, span, target.onContinue)
		default:
			continue
		}
		return
	}
}

// cond branches on e, with an edge for each of its atomic conditions.
func (f *funcBuilder) cond(e ast.Expr, stmt ir.Span, yes, no *ir.Block) {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		if e.Op == token.NOT {
			f.cond(e.X, stmt, no, yes)
			return
		}
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			second := new(ir.Block)
			if e.Op == token.LAND {
				f.cond(e.X, stmt, second, no)
			} else {
				f.cond(e.X, stmt, yes, second)
			}
			f.start(second)
			f.cond(e.Y, stmt, yes, no)
			return
		}
	}
	f.branch(f.expr(e), stmt, yes, no)
}

// begin lowers the statement that opens an if, for or switch, and reports whether control goes on.
func (f *funcBuilder) begin(init ast.Stmt) bool {
	f.stmt(init, "")
	return f.block != nil
}

func (f *funcBuilder) ifStmt(s *ast.IfStmt) {
	if !f.begin(s.Init) {
		return
	}
	then, done := new(ir.Block), new(ir.Block)
	otherwise := done
	if s.Else != nil {
		otherwise = new(ir.Block)
	}
	f.cond(s.Cond, f.src.spanOf(s), then, otherwise)
	f.start(then)
	f.stmts(s.Body.List)
	f.jump(done)
	if s.Else != nil {
		f.start(otherwise)
		f.stmt(s.Else, "")
		f.jump(done)
	}
	f.start(done)
}

func (f *funcBuilder) enterLoop(s ast.Stmt, over *ir.Value) (loop *ir.Loop, done *ir.Block) {
	loop = &ir.Loop{Span: f.src.spanOf(s), Parent: f.loop, Head: f.openBlock(), Body: new(ir.Block), Over: over}
	f.out.Loops = append(f.out.Loops, loop)
	f.jump(loop.Head)
	f.loop = loop
	f.start(loop.Head)
	return loop, new(ir.Block)
}

func (f *funcBuilder) exitLoop(done *ir.Block) {
	f.jump(f.loop.Head)
	f.seal(f.loop.Head)
	f.loop = f.loop.Parent
	f.start(done)
}

func (f *funcBuilder) forStmt(s *ast.ForStmt, label string) {
	if !f.begin(s.Init) {
		return
	}
	loop, done := f.enterLoop(s, nil)
	if value := f.info.Types[s.Cond].Value; s.Cond == nil || value != nil && value.String() == "true" {
		f.jump(loop.Body)
	} else {
		f.cond(s.Cond, loop.Span, loop.Body, done)
	}
	post := new(ir.Block)
	f.start(loop.Body)
	f.within(jumpTarget{label: label, onBreak: done, onContinue: post}, s.Body.List)
	f.jump(post)
	f.start(post)
	f.stmt(s.Post, "")
	f.exitLoop(done)
}

func (f *funcBuilder) rangeStmt(s *ast.RangeStmt, label string) {
	over := f.expr(s.X)
	loop, done := f.enterLoop(s, over)
	f.branch(f.test(ir.OpMore, over.Span, over), loop.Span, loop.Body, done)
	f.start(loop.Body)
	for i, name := range []ast.Expr{s.Key, s.Value} {
		if blank, ok := name.(*ast.Ident); name == nil || ok && blank.Name == "_" {
			continue
		}
		next := f.value(ir.OpNext, name, over)
		if next.Index = int16(i); over.Type.Kind == ir.Chan {
			next.Index = 1
		}
		f.assign(name, next, next.Span)
	}
	f.within(jumpTarget{label: label, onBreak: done, onContinue: loop.Head}, s.Body.List)
	f.exitLoop(done)
}

// clauses lowers a switch or select as a chain of tests. For clause i, test emits
// its tests, or reports that it is the default; body returns its statements.
func (f *funcBuilder) clauses(count int, label string, test func(i int, match *ir.Block) bool, body func(i int) []ast.Stmt) {
	done := new(ir.Block)
	bodies := make([]*ir.Block, count+1)
	bodies[count] = done
	fallback := done
	for i := range count {
		if bodies[i] = new(ir.Block); !test(i, bodies[i]) {
			fallback = bodies[i]
		}
	}
	f.jump(fallback)
	for i := range count {
		if f.start(bodies[i]); f.block != nil {
			f.within(jumpTarget{label: label, onBreak: done, onFall: bodies[i+1]}, body(i))
			f.jump(done)
		}
	}
	f.start(done)
}

// either branches to match, and otherwise goes on in a new block.
func (f *funcBuilder) either(cond *ir.Value, stmt ir.Span, match *ir.Block) {
	next := new(ir.Block)
	f.branch(cond, stmt, match, next)
	f.start(next)
}

func (f *funcBuilder) switchStmt(s *ast.SwitchStmt, label string) {
	if !f.begin(s.Init) {
		return
	}
	var tag *ir.Value
	if s.Tag != nil {
		tag = f.expr(s.Tag)
	}
	span := f.src.spanOf(s)
	clause := func(i int) *ast.CaseClause { return s.Body.List[i].(*ast.CaseClause) }
	f.clauses(len(s.Body.List), label, func(i int, match *ir.Block) bool {
		for _, e := range clause(i).List {
			if tag == nil {
				next := new(ir.Block)
				f.cond(e, span, match, next)
				f.start(next)
				continue
			}
			equal := f.test(ir.OpBinary, f.src.spanOf(e), tag, f.expr(e))
			equal.Text = "=="
			f.either(equal, span, match)
		}
		return clause(i).List != nil
	}, func(i int) []ast.Stmt { return clause(i).Body })
}

func (f *funcBuilder) typeSwitchStmt(s *ast.TypeSwitchStmt, label string) {
	if !f.begin(s.Init) {
		return
	}
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	case *ast.ExprStmt:
		guard = assign.X
	}
	subject := f.expr(ast.Unparen(guard).(*ast.TypeAssertExpr).X)
	span := f.src.spanOf(s)
	clause := func(i int) *ast.CaseClause { return s.Body.List[i].(*ast.CaseClause) }
	bound := make([]*ir.Value, len(s.Body.List))
	f.clauses(len(s.Body.List), label, func(i int, match *ir.Block) bool {
		bound[i] = subject
		for _, e := range clause(i).List {
			assertion := f.value(ir.OpAssert, e, subject)
			assertion.Flags = ir.Checked
			if len(clause(i).List) == 1 {
				bound[i] = assertion
			}
			f.either(f.test(ir.OpOK, assertion.Span, assertion), span, match)
		}
		return clause(i).List != nil
	}, func(i int) []ast.Stmt {
		if obj, ok := f.info.Implicits[clause(i)].(*types.Var); ok {
			f.declare(obj, bound[i])
		}
		return clause(i).Body
	})
}

func (f *funcBuilder) selectStmt(s *ast.SelectStmt, label string) {
	span := f.src.spanOf(s)
	clause := func(i int) *ast.CommClause { return s.Body.List[i].(*ast.CommClause) }
	blocks := !slices.ContainsFunc(s.Body.List, func(c ast.Stmt) bool { return c.(*ast.CommClause).Comm == nil })
	f.clauses(len(s.Body.List), label, func(i int, match *ir.Block) bool {
		comm := clause(i).Comm
		if comm == nil {
			return false
		}
		f.either(f.test(ir.OpSelect, f.src.spanOf(comm), f.expr(channelOf(comm))), span, match)
		if blocks && i == len(s.Body.List)-1 {
			f.leave(ir.Exit, span) // with no default, control never gets past the last case
		}
		return true
	}, func(i int) []ast.Stmt {
		if _, onlyWaits := clause(i).Comm.(*ast.ExprStmt); !onlyWaits {
			f.stmt(clause(i).Comm, "")
		}
		return clause(i).Body
	})
}

func channelOf(comm ast.Stmt) ast.Expr {
	var receive ast.Expr
	switch comm := comm.(type) {
	case *ast.SendStmt:
		return comm.Chan
	case *ast.AssignStmt:
		receive = comm.Rhs[0]
	case *ast.ExprStmt:
		receive = comm.X
	}
	return ast.Unparen(receive).(*ast.UnaryExpr).X
}

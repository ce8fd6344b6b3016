package fix

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// An addition is a statement "history = append(history, messages...)" whose messages hold results.
type addition struct {
	stmt     inspector.Cursor
	history  ast.Expr
	messages []message
	// definition is the statement just before, if it builds the one message.
	definition ast.Stmt
}

// A message is an expression that puts result blocks in an envelope.
type message struct {
	expr      ast.Expr
	blocks    []ast.Expr
	blockType string
	// open and close go around the blocks when they stand alone.
	open, close string
	// envelope is the message with %s for a slice of blocks.
	envelope string
}

// gather collects in a slice the results that several appends send, and appends one message for them all.
func (r *rewrite) gather(repair finding.Gather) bool {
	var adds []addition
	for _, loc := range repair.Appends {
		call, ok := r.find(loc)
		if !ok {
			return false
		}
		add, ok := r.additionAt(call)
		if !ok {
			return false
		}
		adds = append(adds, add)
	}
	first, last, ok := r.span(adds, repair.Loop)
	if !ok || !r.canGather(adds, first, last) {
		return false
	}

	r.pos = first.Pos()
	sample, history := adds[0].messages[0], r.text(adds[0].history)
	results := r.newVariable(first, "results", "toolResults", "resultBlocks")
	if adds[0].definition != nil && adds[0].definition.Pos() < first.Pos() {
		first = adds[0].definition
	}
	r.insertBefore(first, "var "+results+" []"+sample.blockType)
	for _, add := range adds {
		if !r.collect(add, results) {
			return false
		}
	}
	send := history + " = append(" + history + ", " + strings.Replace(sample.envelope, "%s", results, 1) + ")"
	if repair.Loop.File != "" || !slices.ContainsFunc(adds, func(add addition) bool { return add.stmt.Node() == first || add.stmt.Node() == last }) {
		send = ifStatement("len("+results+") > 0", send)
	}
	r.insertAfter(last, send)
	return true
}

// span returns the first and last of the neighbouring statements that hold the additions.
func (r *rewrite) span(adds []addition, loop finding.Location) (first, last ast.Node, ok bool) {
	if len(adds) == 0 {
		return nil, nil, false
	}
	start, end := adds[0].stmt, adds[len(adds)-1].stmt
	if loop.File != "" {
		if start, ok = r.find(loop); !ok {
			return nil, nil, false
		}
		end = start
	}
	for ; start != r.root; start = start.Parent() {
		if !inList(start) || !start.Parent().Contains(end) {
			continue
		}
		for end.Parent() != start.Parent() {
			end = end.Parent()
		}
		return start.Node(), end.Node(), true
	}
	return nil, nil, false
}

// canGather reports whether the messages can wait until after last.
func (r *rewrite) canGather(adds []addition, first, last ast.Node) bool {
	inSpan := func(pos token.Pos) bool { return first.Pos() <= pos && pos < last.End() }
	declaredInSpan := func(n ast.Node) bool { return r.variable(n) != nil && inSpan(r.variable(n).Pos()) }
	history, sample := adds[0].history, adds[0].messages[0]
	if contains(history, declaredInSpan) {
		return false
	}
	for _, add := range adds {
		if fn, _ := r.function(add.stmt); inSpan(fn.Node().Pos()) {
			return false // a closure may run after the loop
		}
		for _, m := range add.messages {
			inBlocks := func(n ast.Node) bool {
				return m.blocks[0].Pos() <= n.Pos() && n.Pos() < m.blocks[len(m.blocks)-1].End()
			}
			varies := contains(m.expr, func(n ast.Node) bool { return !inBlocks(n) && declaredInSpan(n) })
			if varies || !sameCode(m.envelope, sample.envelope) || r.text(add.history) != r.text(history) {
				return false
			}
		}
	}
	fn, _ := r.function(adds[0].stmt)
	outlives := r.variable(history) == nil || !within(r.variable(history).Pos(), fn.Node())
	return !contains(fn.Node(), func(n ast.Node) bool {
		if !inSpan(n.Pos()) || slices.ContainsFunc(adds, func(add addition) bool { return within(n.Pos(), add.stmt.Node()) }) {
			return false
		}
		switch n := n.(type) {
		case *ast.ReturnStmt: // results already gathered would never reach the history
			return outlives || len(n.Results) == 0
		case *ast.BranchStmt:
			return n.Label != nil && !inSpan(r.info.Uses[n.Label].Pos())
		case *ast.Ident:
			return r.variable(n) != nil && r.variable(n) == r.variable(history)
		case *ast.SelectorExpr, *ast.StarExpr:
			return r.text(n) == r.text(history)
		}
		return false
	})
}

func sameCode(a, b string) bool {
	bare := strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "", ",", "")
	return bare.Replace(a) == bare.Replace(b)
}

// collect turns an addition into an append of its blocks to results.
func (r *rewrite) collect(add addition, results string) bool {
	stmt := add.stmt.Node()
	pos, text := stmt.Pos(), results+" = append("+results+", "
	if add.definition != nil {
		pos = add.definition.Pos()
	}
	for _, m := range add.messages {
		if r.hasComment(pos, m.blocks[0].Pos()) {
			return false
		}
		r.replaceRange(pos, m.blocks[0].Pos(), text+m.open)
		pos, text = m.blocks[len(m.blocks)-1].End(), m.close+", "
	}
	r.replaceRange(pos, stmt.End(), strings.TrimSuffix(text, ", ")+")")
	return !r.hasComment(pos, stmt.End())
}

func (r *rewrite) additionAt(call inspector.Cursor) (addition, bool) {
	appending, ok := call.Node().(*ast.CallExpr)
	assign, _ := call.Parent().Node().(*ast.AssignStmt)
	if !ok || assign == nil || !inList(call.Parent()) || !r.isAppend(appending) || appending.Ellipsis.IsValid() ||
		assign.Tok != token.ASSIGN || len(assign.Lhs) != 1 || r.text(assign.Lhs[0]) != r.text(appending.Args[0]) {
		return addition{}, false
	}
	add := addition{stmt: call.Parent(), history: assign.Lhs[0]}
	exprs := appending.Args[1:]
	if before, ok := add.stmt.PrevSibling(); ok && len(exprs) == 1 {
		v := r.variable(exprs[0])
		definition, ok := before.Node().(*ast.AssignStmt)
		usedLater := slices.ContainsFunc(following(add.stmt), func(stmt ast.Stmt) bool { return r.mentions(stmt, v) })
		if ok && v != nil && len(definition.Lhs) == 1 && v.Pos() == definition.Pos() && !usedLater {
			add.definition, exprs = definition, definition.Rhs
		}
	}
	for _, expr := range exprs {
		m, ok := r.messageIn(expr)
		if !ok {
			return addition{}, false
		}
		add.messages = append(add.messages, m)
	}
	return add, len(add.messages) > 0
}

// messageIn finds the list of blocks in a message: variadic arguments, or its only slice literal.
func (r *rewrite) messageIn(expr ast.Expr) (message, bool) {
	m := message{expr: expr}
	around := func(start, end token.Pos, list string) string {
		return r.between(expr.Pos(), start) + list + r.between(end, expr.End())
	}
	var parts []ast.Expr
	if lit := literal(expr); lit != nil {
		parts = lit.Elts
	} else if fn := r.callee(expr); fn != nil {
		call, params := expr.(*ast.CallExpr), fn.Signature().Params()
		if _, ok := wholeMessages[key(fn)]; ok {
			return r.wholeMessage(call, fn)
		}
		if fn.Signature().Variadic() && !call.Ellipsis.IsValid() && len(call.Args) >= params.Len() {
			m.blocks, m.blockType = call.Args[params.Len()-1:], r.typeText(params.At(params.Len()-1).Type().(*types.Slice).Elem())
			m.envelope = strings.TrimSpace(r.between(expr.Pos(), m.blocks[0].Pos())) + "%s...)"
			return m, true
		}
		parts = call.Args
	}
	for _, part := range parts {
		if pair, ok := part.(*ast.KeyValueExpr); ok {
			part = pair.Value
		}
		list, ok := part.(*ast.CompositeLit)
		if !ok || len(list.Elts) == 0 {
			continue
		}
		if slice, ok := r.info.TypeOf(list).Underlying().(*types.Slice); ok {
			if m.blocks != nil {
				return m, false
			}
			m.blocks, m.blockType, m.envelope = list.Elts, r.typeText(slice.Elem()), around(list.Pos(), list.End(), "%s")
		}
	}
	if m.blocks == nil {
		return m, false
	}
	// A block that takes its type from the list must now spell it.
	untyped := func(e ast.Expr) bool { lit, ok := e.(*ast.CompositeLit); return ok && lit.Type == nil }
	if untyped(m.blocks[0]) {
		m.open = strings.Replace(m.blockType, "*", "&", 1)
	}
	return m, !slices.ContainsFunc(m.blocks[1:], untyped)
}

func (r *rewrite) wholeMessage(call *ast.CallExpr, fn *types.Func) (message, bool) {
	how := wholeMessages[key(fn)]
	if len(call.Args) < how.args {
		return message{}, false
	}
	rest := ""
	for _, arg := range call.Args[how.args:] {
		rest += ", " + r.text(arg)
	}
	return message{
		expr:      call,
		blocks:    call.Args[:how.args],
		blockType: r.spell(how.blockType, fn.Pkg()),
		open:      r.member(fn.Pkg(), how.block) + "(",
		close:     ")",
		envelope:  fmt.Sprintf(r.spell(how.message, fn.Pkg()), "%s", rest),
	}, true
}

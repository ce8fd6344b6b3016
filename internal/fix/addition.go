package fix

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"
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
		if !ok || !r.holdsOnlyResults(m) {
			return addition{}, false
		}
		add.messages = append(add.messages, m)
	}
	return add, len(add.messages) > 0
}

// holdsOnlyResults reports whether a message's blocks are all made in one way.
// Any other content would end up between results, which the APIs reject.
func (r *rewrite) holdsOnlyResults(m message) bool {
	if fn := r.callee(m.expr); len(m.blocks) == 1 || fn != nil && wholeMessages[key(fn)].block != "" {
		return true
	}
	maker := r.callee(m.blocks[0])
	return maker != nil && !slices.ContainsFunc(m.blocks, func(block ast.Expr) bool { return r.callee(block) != maker })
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
	var rest strings.Builder
	for _, arg := range call.Args[how.args:] {
		rest.WriteString(", " + r.text(arg))
	}
	return message{
		expr:      call,
		blocks:    call.Args[:how.args],
		blockType: r.spell(how.blockType, fn.Pkg()),
		open:      r.member(fn.Pkg(), how.block) + "(",
		close:     ")",
		envelope:  fmt.Sprintf(r.spell(how.message, fn.Pkg()), "%s", rest.String()),
	}, true
}

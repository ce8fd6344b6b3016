package fix

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/finding"
)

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

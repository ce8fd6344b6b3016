package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/inspector"
)

// upstreamFlag returns the flag of the one result that the result built here passes on.
func (r *rewrite) upstreamFlag(at inspector.Cursor) string {
	fn, _ := r.function(at)
	// Operands are better evidence than the rest of the function.
	for _, scope := range []inspector.Cursor{at, fn} {
		var flags []string
		for c := range scope.Preorder((*ast.SelectorExpr)(nil)) {
			source := c.Node().(*ast.SelectorExpr).X
			field := r.flagField(r.info.TypeOf(source))
			if field == nil || !r.info.Types[source].IsValue() || source.Pos() > at.Node().End() || !r.isVisible(source, at.Node().Pos()) {
				continue
			}
			flag := r.text(source) + "." + field.Name()
			if value, _, _ := types.LookupFieldOrMethod(field.Type(), false, nil, "Value"); value != nil && isBasic(value.Type(), types.IsBoolean) {
				flags = append(flags, flag+".Value")
			} else if isBasic(field.Type(), types.IsBoolean) {
				flags = append(flags, flag)
			}
		}
		if flags = slices.Compact(flags); len(flags) == 1 {
			return flags[0]
		}
	}
	return ""
}

// earlierFailure returns a condition that is true if an earlier error branch supplied the result's content.
func (r *rewrite) earlierFailure(at inspector.Cursor) string {
	fn, _ := r.function(at)
	var tests []inspector.Cursor
	var branches []*ast.BlockStmt
	for c := range fn.Preorder((*ast.IfStmt)(nil)) {
		branch := r.errorBranch(c.Node().(*ast.IfStmt))
		if branch != nil && c.Node().End() < at.Node().Pos() && exit(branch) == token.ILLEGAL && r.assignsOperand(branch, at.Node()) {
			tests, branches = append(tests, c), append(branches, branch)
		}
	}
	if len(tests) == 0 {
		return ""
	}

	first := tests[0]
	tested, _ := r.comparedWithNil(first.Node().(*ast.IfStmt).Cond)
	reassigned := contains(fn.Node(), func(n ast.Node) bool {
		_, ok := n.(*ast.AssignStmt)
		return ok && branches[0].Pos() < n.Pos() && n.Pos() < at.Node().Pos() && r.variable(tested) != nil && r.assigns(n, r.variable(tested))
	})
	alwaysTested := inList(first) && within(at.Node().Pos(), first.Parent().Node())
	if len(tests) == 1 && alwaysTested && !reassigned && r.isVisible(tested, at.Node().Pos()) {
		return r.text(tested) + " != nil"
	}

	for !inList(first) || !within(at.Node().Pos(), first.Parent().Node()) {
		first = first.Parent()
	}
	name := r.newVariable(first.Node(), "failed", "toolFailed")
	r.insertBefore(first.Node(), name+" := false")
	for _, branch := range branches {
		r.insertAfter(branch.List[len(branch.List)-1], name+" = true")
	}
	return name
}

// errorBranch returns the block of stmt that runs when an error is not nil.
func (r *rewrite) errorBranch(stmt *ast.IfStmt) *ast.BlockStmt {
	tested, op := r.comparedWithNil(stmt.Cond)
	if tested == nil || !isError(r.info.TypeOf(tested)) {
		return nil
	}
	if op == token.NEQ {
		return stmt.Body
	}
	otherwise, _ := stmt.Else.(*ast.BlockStmt)
	return otherwise
}

// assignsOperand reports whether branch assigns a variable that result uses.
func (r *rewrite) assignsOperand(branch *ast.BlockStmt, result ast.Node) bool {
	return contains(result, func(n ast.Node) bool { return r.variable(n) != nil && r.assigns(branch, r.variable(n)) })
}

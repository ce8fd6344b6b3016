package fix

import (
	"bytes"
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// A rewrite is a Fix being written.
type rewrite struct {
	*File
	info        *types.Info
	toolerrPath string
	pos         token.Pos // where names in the new code are resolved
	unspellable bool      // the new code needs a name that cannot be used at pos
	fix         Fix
}

func (f *File) offset(pos token.Pos) int { return f.tokens.Offset(pos) }

// line ignores //line comments.
func (f *File) line(pos token.Pos) int { return f.tokens.PositionFor(pos, false).Line }

func (f *File) between(start, end token.Pos) string {
	return string(f.content[f.offset(start):f.offset(end)])
}

func (f *File) text(n ast.Node) string { return f.between(n.Pos(), n.End()) }

func (f *File) hasComment(start, end token.Pos) bool {
	for _, group := range f.syntax.Comments {
		if start <= group.Pos() && group.Pos() < end {
			return true
		}
	}
	return false
}

// startWithComment returns where n begins, with the comment directly above it.
func (f *File) startWithComment(n ast.Node) token.Pos {
	for _, group := range f.syntax.Comments {
		if f.line(group.End())+1 == f.line(n.Pos()) && f.startsLine(group.Pos()) && f.startsLine(n.Pos()) {
			return group.Pos()
		}
	}
	return n.Pos()
}

// endWithComment returns where n ends, with the comment beside it.
func (f *File) endWithComment(n ast.Node) token.Pos {
	for _, group := range f.syntax.Comments {
		if group.Pos() >= n.End() && strings.Trim(f.between(n.End(), group.Pos()), " \t") == "" {
			// Comments lose their carriage returns, so End may fall short.
			last := group.List[len(group.List)-1]
			if strings.HasPrefix(last.Text, "//") {
				return last.End()
			}
		}
	}
	return n.End()
}

func (f *File) startsLine(pos token.Pos) bool {
	return strings.TrimSpace(f.between(f.tokens.LineStart(f.line(pos)), pos)) == ""
}

// indent returns text with each line after the first indented like the line of pos.
func (f *File) indent(pos token.Pos, text string) string {
	line := f.content[f.offset(f.tokens.LineStart(f.line(pos))):]
	margin := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	return strings.ReplaceAll(text, "\n", "\n"+string(margin))
}

// edit gives text the file's line endings.
func (f *File) edit(start, end token.Pos, text string) Edit {
	if usesCRLF(f.content) {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
	}
	return Edit{f.offset(start), f.offset(end), text}
}

func (r *rewrite) replaceRange(start, end token.Pos, text string) {
	r.fix.edits = append(r.fix.edits, r.edit(start, end, text))
}

func (r *rewrite) replace(n ast.Node, text string) { r.replaceRange(n.Pos(), n.End(), text) }

func (r *rewrite) insert(pos token.Pos, text string) { r.replaceRange(pos, pos, text) }

func (r *rewrite) insertBefore(stmt ast.Node, lines string) {
	r.insert(r.startWithComment(stmt), r.indent(stmt.Pos(), lines+"\n"))
}

func (r *rewrite) insertAfter(stmt ast.Node, lines string) {
	r.insert(r.endWithComment(stmt), r.indent(stmt.Pos(), "\n"+lines))
}

// addElement adds to the end of a call's arguments or a literal's elements, which close at end.
func (r *rewrite) addElement(list []ast.Expr, end token.Pos, text string) {
	if len(list) == 0 {
		r.insert(end, text)
		return
	}
	last := list[len(list)-1]
	switch {
	case r.line(last.End()) == r.line(end):
		r.insert(last.End(), ", "+text)
	case r.startsLine(end):
		r.insert(end, r.indent(end, "\t"+text+",\n"))
	default:
		r.insert(end, text)
	}
}

// addCondition joins an operand to cond with && or ||.
func (r *rewrite) addCondition(cond ast.Expr, op token.Token, operand string) {
	if binary, ok := cond.(*ast.BinaryExpr); ok && binary.Op.Precedence() < op.Precedence() {
		r.insert(cond.Pos(), "(")
		r.insert(cond.End(), ") "+op.String()+" "+operand)
		return
	}
	r.insert(cond.End(), " "+op.String()+" "+operand)
}

func ifStatement(cond, body string) string { return "if " + cond + " {\n\t" + body + "\n}" }

// lookup returns what name means at pos.
func (f *File) lookup(name string, pos token.Pos) types.Object {
	scope := f.pkg.Types.Scope().Innermost(pos)
	if scope == nil {
		return nil
	}
	_, obj := scope.LookupParent(name, pos)
	return obj
}

// freeName returns the first of names that is not taken, or else the first with a number.
func freeName(taken func(string) bool, names ...string) string {
	for _, name := range names {
		if !taken(name) {
			return name
		}
	}
	for i := 2; ; i++ {
		if name := names[0] + strconv.Itoa(i); !taken(name) {
			return name
		}
	}
}

// newVariable names a variable to be declared beside stmt. It hides nothing, and nothing in the same block hides it.
func (f *File) newVariable(stmt ast.Node, names ...string) string {
	var declares func(*types.Scope, string) bool
	declares = func(scope *types.Scope, name string) bool {
		for child := range scope.Children() {
			if child.End() > stmt.Pos() && declares(child, name) {
				return true
			}
		}
		return scope.Lookup(name) != nil
	}
	block := f.pkg.Types.Scope().Innermost(stmt.Pos() - 1)
	return freeName(func(name string) bool { return f.lookup(name, stmt.Pos()) != nil || declares(block, name) }, names...)
}

// typeText spells t, importing what it needs.
func (r *rewrite) typeText(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		return strings.TrimSuffix(r.qualifier(pkg.Path(), pkg.Name()), ".")
	})
}

// zero spells the zero value of t.
func (r *rewrite) zero(t types.Type) string {
	if _, generic := t.(*types.TypeParam); generic {
		return "*new(" + r.typeText(t) + ")"
	}
	switch under := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return r.typeText(t) + "{}"
	case *types.Basic:
		switch {
		case under.Info()&types.IsString != 0:
			return `""`
		case under.Info()&types.IsBoolean != 0:
			return "false"
		case under.Info()&types.IsNumeric != 0:
			return "0"
		}
	}
	return "nil"
}

// member spells a package-level name of pkg.
func (r *rewrite) member(pkg *types.Package, name string) string {
	return r.qualifier(pkg.Path(), pkg.Name()) + name
}

// toolerr spells a name of the toolerr package.
func (r *rewrite) toolerr(name string) string {
	r.fix.UsesToolerr = true
	return r.qualifier(r.toolerrPath, "toolerr") + name
}

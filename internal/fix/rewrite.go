package fix

import (
	"go/ast"
	"go/token"
	"go/types"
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

// keepOnly replaces what lies in whole on either side of part.
func (r *rewrite) keepOnly(whole, part ast.Node, open, closing string) {
	r.replaceRange(whole.Pos(), part.Pos(), open)
	r.replaceRange(part.End(), whole.End(), closing)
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

// setKey gives lit's field or key a value. It fails on a literal that lists its fields by position.
func (r *rewrite) setKey(lit *ast.CompositeLit, key, spelling, value string) bool {
	if old := r.keyed(lit, key); old != nil {
		r.replace(old, value)
		return true
	}
	if len(lit.Elts) > 0 {
		if _, ok := lit.Elts[0].(*ast.KeyValueExpr); !ok {
			return false
		}
	}
	r.addElement(lit.Elts, lit.Rbrace, spelling+": "+value)
	return true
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

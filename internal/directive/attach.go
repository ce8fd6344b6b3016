package directive

import (
	"go/ast"
	"go/token"
	"math"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/ir"
)

// Collect returns the directives of a file in package pkg, each with what it stands on.
func Collect(pkg string, file *ast.File, lines *token.File, span func(from, to token.Pos) ir.Span) []ir.Directive {
	var directives []ir.Directive
	var layout *fileLayout
	for _, group := range file.Comments {
		for _, comment := range group.List {
			d, ok := Parse(comment.Text)
			if !ok {
				continue
			}
			if layout == nil {
				layout = newFileLayout(file, lines)
			}
			line := layout.subjectLine(group, comment)
			switch {
			case d.Verb == ir.VerbSink || d.Verb == ir.VerbSanitizer:
				d = layout.declare(d, pkg, line)
			case comment.Pos() < file.Package:
				d.Covers = ir.Span{End: math.MaxInt32}
			default:
				d.Covers = span(layout.extent(line))
			}
			d.Span = span(comment.Pos(), comment.End())
			directives = append(directives, d)
		}
	}
	return directives
}

// A fileLayout tells which code stands on which line.
type fileLayout struct {
	lines    *token.File
	starting map[int][]inspector.Cursor // outermost first
	ending   map[int]ast.Node           // the outermost node that ends on the line
}

func newFileLayout(file *ast.File, lines *token.File) *fileLayout {
	l := &fileLayout{lines, map[int][]inspector.Cursor{}, map[int]ast.Node{}}
	for c := range inspector.New([]*ast.File{file}).Root().Preorder() {
		switch n := c.Node(); n.(type) {
		case *ast.File, *ast.Comment, *ast.CommentGroup:
		default:
			start, end := l.line(n.Pos()), l.line(n.End())
			l.starting[start] = append(l.starting[start], c)
			if l.ending[end] == nil {
				l.ending[end] = n
			}
		}
	}
	return l
}

func (l *fileLayout) line(pos token.Pos) int { return l.lines.PositionFor(pos, false).Line }

// subjectLine returns the comment's own line if code stands there, else the line after its group.
func (l *fileLayout) subjectLine(group *ast.CommentGroup, comment *ast.Comment) int {
	if line := l.line(comment.Pos()); l.starting[line] != nil || l.ending[line] != nil {
		return line
	}
	return l.line(group.List[len(group.List)-1].Pos()) + 1
}

// extent returns a line together with everything that starts on it,
// or with the simple statement or expression that it closes.
func (l *fileLayout) extent(line int) (from, to token.Pos) {
	to = l.lines.Pos(l.lines.Size())
	if line > l.lines.LineCount() {
		return to, to
	}
	if from = l.lines.LineStart(line); line < l.lines.LineCount() {
		to = l.lines.LineStart(line + 1)
	}
	for _, c := range l.starting[line] {
		to = max(to, c.Node().End())
	}
	switch n := l.ending[line]; n.(type) {
	case ast.Expr, *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt:
		from = min(from, n.Pos())
	}
	return from, to
}

// declare points a sink or sanitizer at the declaration on a line.
func (l *fileLayout) declare(d ir.Directive, pkg string, line int) ir.Directive {
	for _, c := range l.starting[line] {
		switch n := c.Node().(type) {
		case *ast.FuncDecl:
			return onFunction(d, pkg+"."+receiverPrefix(n)+n.Name.Name, n.Type)
		case *ast.TypeSpec:
			if d.Verb == ir.VerbSanitizer {
				d.Target = pkg + "." + n.Name.Name
				return d
			}
		case *ast.Field:
			owner, ok := c.Parent().Parent().Parent().Node().(*ast.TypeSpec)
			if !ok || len(n.Names) == 0 {
				continue
			}
			target := pkg + "." + owner.Name.Name + "." + n.Names[0].Name
			if _, isMethod := owner.Type.(*ast.InterfaceType); isMethod {
				return onFunction(d, target, n.Type.(*ast.FuncType))
			}
			if d.Verb == ir.VerbSink {
				d.Target, d.Param = target, ""
				return d
			}
		}
	}
	if d.Verb == ir.VerbSink {
		return malformed("toolvet:sink has no effect here; put it on a function or on a field of a named struct")
	}
	return malformed("toolvet:sanitizer has no effect here; put it on a function or on an error type")
}

func onFunction(d ir.Directive, target string, signature *ast.FuncType) ir.Directive {
	named := slices.ContainsFunc(signature.Params.List, func(f *ast.Field) bool {
		return slices.ContainsFunc(f.Names, func(name *ast.Ident) bool { return name.Name == d.Param })
	})
	if d.Param != "" && !named {
		return malformed("toolvet:sink has no effect, because the function has no parameter %s", d.Param)
	}
	d.Target = target
	return d
}

func receiverPrefix(decl *ast.FuncDecl) string {
	if decl.Recv != nil && len(decl.Recv.List) > 0 {
		for n := range ast.Preorder(decl.Recv.List[0].Type) {
			if name, ok := n.(*ast.Ident); ok {
				return name.Name + "."
			}
		}
	}
	return ""
}

package e2e

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

const (
	programsModule = "example.com/programs"
	lowerPackage   = "lower"
	// neutralPrefix begins the name of a function that says nothing of what the function does.
	neutralPrefix = "Step"
)

// A program is the declarations of a main package, and of those that have been moved out of it.
type program struct {
	t    *testing.T
	std  types.Importer
	rand *rand.Rand

	dir         string
	text, moved string
	want        []string
	names       int // how many have been made up
}

var qualifier = regexp.MustCompile(`\b[a-z]+\.[A-Z]`)

// file gives declarations their package clause and imports.
func (p *program) file(pkg, declarations string) string {
	used := map[string]bool{}
	for _, match := range qualifier.FindAllString(declarations, -1) {
		used[match[:len(match)-2]] = true
	}
	text := "package " + pkg + "\n"
	for _, imported := range []string{"encoding/json", "errors", "fmt", "log", "os", "strings", "time", path.Join(programsModule, p.dir, lowerPackage)} {
		if used[path.Base(imported)] {
			text += fmt.Sprintf("import %q\n", imported)
		}
	}
	return text + declarations
}

// newName returns an unused name that says nothing.
func (p *program) newName() string {
	p.names++
	return fmt.Sprint(pick(p, []string{"x", "val", "it", "thing", "tmp", "cur"}), p.names)
}

func pick[T any](p *program, among []T) T { return among[p.rand.IntN(len(among))] }

// A draft is a program that has been type-checked, with the changes that are to be made to it.
type draft struct {
	*types.Info
	pkg     *types.Package
	file    *ast.File
	root    inspector.Cursor
	source  string
	start   token.Pos // of the declarations
	changes []change
}

type change struct {
	from, to token.Pos
	text     string
}

func (p *program) draft() *draft {
	d := &draft{source: p.file("main", p.text), Info: &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
	}}
	fset := token.NewFileSet()
	var err error
	if d.file, err = parser.ParseFile(fset, "main.go", d.source, parser.SkipObjectResolution); err == nil {
		d.pkg, err = (&types.Config{Importer: p.std}).Check("main", fset, []*ast.File{d.file}, d.Info)
	}
	if err != nil {
		p.t.Fatalf("%s: %v\n%s", p.dir, err, d.source)
	}
	d.root, d.start = inspector.New([]*ast.File{d.file}).Root(), d.file.FileEnd-token.Pos(len(p.text))
	return d
}

func (d *draft) between(from, to token.Pos) string {
	return d.source[from-d.file.FileStart : to-d.file.FileStart]
}

func (d *draft) quote(n ast.Node) string { return d.between(n.Pos(), n.End()) }

func (d *draft) replace(n ast.Node, text string) {
	d.changes = append(d.changes, change{n.Pos(), n.End(), text})
}

// changed returns the declarations with the changes made.
func (d *draft) changed() string {
	slices.SortFunc(d.changes, func(a, b change) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	at := d.start
	for _, c := range d.changes {
		text.WriteString(d.between(at, c.from) + c.text)
		at = c.to
	}
	return text.String() + d.between(at, d.file.FileEnd)
}

func (d *draft) spell(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == d.pkg {
			return ""
		}
		return pkg.Name()
	})
}

// names yields the identifiers under c, each with what it declares or refers to.
func (d *draft) names(c inspector.Cursor) func(func(*ast.Ident, types.Object) bool) {
	return func(yield func(*ast.Ident, types.Object) bool) {
		for at := range c.Preorder((*ast.Ident)(nil)) {
			if id := at.Node().(*ast.Ident); d.ObjectOf(id) != nil && !yield(id, d.ObjectOf(id)) {
				return
			}
		}
	}
}

func (d *draft) isLocal(obj types.Object) bool {
	v, ok := obj.(*types.Var)
	return ok && v.Pkg() == d.pkg && !v.IsField() && v.Parent() != d.pkg.Scope() && v.Name() != "_"
}

// functions returns the declared functions other than main.
func (d *draft) functions() []inspector.Cursor {
	return slices.DeleteFunc(slices.Collect(d.root.Preorder((*ast.FuncDecl)(nil))), func(c inspector.Cursor) bool {
		return c.Node().(*ast.FuncDecl).Name.Name == "main"
	})
}

// rename gives every local variable and neutral function another name.
func rename(p *program) {
	d := p.draft()
	renamed := map[types.Object]string{}
	for id, obj := range d.names(d.root) {
		switch {
		case renamed[obj] != "":
		case d.isLocal(obj):
			renamed[obj] = p.newName()
		case strings.HasPrefix(id.Name, neutralPrefix):
			renamed[obj] = strings.ToUpper(p.newName())
		default:
			continue
		}
		d.replace(id, renamed[obj])
	}
	p.text = d.changed()
}

// addLogLine logs all the variables in sight before some statement.
func addLogLine(p *program) {
	d := p.draft()
	var statements []ast.Node
	for c := range d.root.Preorder() {
		if c.ParentEdgeKind() == edge.BlockStmt_List {
			statements = append(statements, c.Node())
		}
	}
	at := pick(p, statements).Pos()
	operands := []string{`"here"`}
	for scope := d.pkg.Scope().Innermost(at); scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, obj := scope.LookupParent(name, at); obj == scope.Lookup(name) && d.isLocal(obj) {
				operands = append(operands, name)
			}
		}
	}
	d.changes = []change{{at, at, "log.Println(" + strings.Join(operands, ", ") + ")\n"}}
	p.text = d.changed()
}

// extractExpression makes a function of some expression, with the variables in it as parameters.
func extractExpression(p *program) {
	d := p.draft()
	candidates := d.root.Preorder((*ast.CallExpr)(nil), (*ast.CompositeLit)(nil), (*ast.BinaryExpr)(nil), (*ast.TypeAssertExpr)(nil))
	c := pick(p, slices.DeleteFunc(slices.Collect(candidates), func(c inspector.Cursor) bool {
		return !d.canExtract(c)
	}))
	var args, params []string
	for id, obj := range d.names(c) {
		if d.isLocal(obj) && !slices.Contains(args, id.Name) {
			args, params = append(args, id.Name), append(params, id.Name+" "+d.spell(obj.Type()))
		}
	}
	name, results := neutralPrefix+p.newName(), d.spell(types.Default(d.TypeOf(c.Node().(ast.Expr))))
	d.replace(c.Node(), name+"("+strings.Join(args, ", ")+")")
	p.text = d.changed() + fmt.Sprintf("\nfunc %s(%s) %s { return %s }\n", name, strings.Join(params, ", "), results, d.quote(c.Node()))
}

// canExtract reports whether an expression has a value, and would do the same with copies of its variables.
func (d *draft) canExtract(c inspector.Cursor) bool {
	tv := d.Types[c.Node().(ast.Expr)]
	_, isAssertion := c.Node().(*ast.TypeAssertExpr)
	_, isTuple := tv.Type.(*types.Tuple)
	text := strings.ReplaceAll(d.quote(c.Node()), "&&", "")
	return !tv.IsVoid() && (!isAssertion || !isTuple) && c.ParentEdgeKind() != edge.ExprStmt_X && !strings.Contains(text, "&") && !strings.Contains(text, "func(")
}

// extractBody leaves some function nothing but a call of a new one.
func extractBody(p *program) {
	d := p.draft()
	decl := pick(p, d.functions()).Node().(*ast.FuncDecl)
	var args []string
	for param := range d.Defs[decl.Name].(*types.Func).Signature().Params().Variables() {
		args = append(args, param.Name())
	}
	name := neutralPrefix + p.newName()
	call := name + "(" + strings.Join(args, ", ") + ")"
	if decl.Type.Results != nil {
		call = "return " + call
	}
	d.replace(decl.Body, "{ "+call+" }")
	p.text = d.changed() + "\nfunc " + name + d.between(decl.Name.End(), decl.End()) + "\n"
}

// moveFunction moves some function, and the declarations that it needs, to a package of their own.
func moveFunction(p *program) {
	d := p.draft()
	moves := map[ast.Node]bool{}
	moved := map[types.Object]bool{}
	for work := []inspector.Cursor{pick(p, d.functions())}; len(work) > 0; work = work[1:] {
		if moves[work[0].Node()] {
			continue
		}
		moves[work[0].Node()] = true
		p.moved += d.quote(work[0].Node()) + "\n"
		d.replace(work[0].Node(), "")
		for _, obj := range d.names(work[0]) {
			if obj.Parent() == d.pkg.Scope() {
				name, _ := d.root.FindByPos(obj.Pos(), obj.Pos()+1)
				moved[obj] = true
				work = slices.AppendSeq(work, name.Enclosing((*ast.FuncDecl)(nil), (*ast.GenDecl)(nil)))
			}
		}
	}
	file, _ := d.root.FirstChild()
	for decl := range file.Children() {
		for id, obj := range d.names(decl) {
			if moved[obj] && !moves[decl.Node()] {
				d.replace(id, lowerPackage+"."+id.Name)
			}
		}
	}
	p.text = d.changed()
}

package choices

import (
	"go/token"
	"maps"
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A walker goes from values to their sources.
type walker struct {
	*Choices
	scope
	// prunes is set to leave out the sources behind a condition that is false in the scope.
	prunes bool
	sure   map[ir.Guard]bool // what isSure has said in this scope
	// unknown is set once a source could not be seen, and unset once an object lacked the member looked for.
	unknown, unset bool
}

// branch returns a walker in the same scope that has seen nothing yet.
func (w *walker) branch() *walker { return &walker{Choices: w.Choices, scope: w.scope} }

// sources visits the constants, literals and calls of dependencies that v may be, each with its way.
func (w *walker) sources(v *ir.Value, way *step, visit func(*step)) {
	w.behind(w.code.Identity.From(v), way, visit)
}

// memberSources is sources for a member of an object.
func (w *walker) memberSources(object *ir.Value, name string, visit func(*step)) {
	w.behind(w.code.Identity.FromMember(object, name), nil, visit)
}

func (w *walker) behind(root *flow.Node, way *step, visit func(*step)) {
	outer := w.scope
	w.enterCallsBehind(root)
	seen := flow.NodeSet{}
	var walk func(*flow.Node, *step)
	walk = func(n *flow.Node, way *step) {
		v := n.Value
		if n.InSource {
			if way = (&step{value: v, next: way}); w.isRuledOut(way) {
				return
			}
			w.arrive(n, way, visit)
		}
		if !seen.Add(n) {
			return
		}
		for _, next := range n.Next {
			switch {
			case next.Value == nil:
				walk(next, way)
			case outer.excludes(v, next.Value):
			case v != nil && v.Op == ir.OpPhi && slices.Contains(v.Args, next.Value):
				w.eachEdge(way, next.Value, func(edge *step) { walk(next, edge) })
			default:
				walk(next, way)
			}
		}
	}
	walk(root, way)
}

// eachEdge visits the ways by which arg enters the phi that a way begins with.
func (w *walker) eachEdge(way *step, arg *ir.Value, visit func(*step)) {
	phi := way.value
	for i, incoming := range phi.Args {
		if edge := (&step{value: phi, from: phi.Block.Preds[i], next: way.next}); incoming == arg && !w.isRuledOut(edge) {
			visit(edge)
		}
	}
}

// enterCallsBehind notes the calls whose results lead to root, so that the parts
// of an object that a helper makes are read with the arguments of those calls alone.
func (w *walker) enterCallsBehind(root *flow.Node) {
	entered := map[*ir.Func][]*ir.Value{}
	maps.Copy(entered, w.entered)
	for n := range root.All {
		if call, _ := n.Value.Producer(); call != nil && w.code.Target(call) != nil {
			fn := w.code.Target(call)
			entered[fn] = append(entered[fn], call)
		}
	}
	w.entered, w.sure = entered, nil
}

func (w *walker) arrive(n *flow.Node, way *step, visit func(*step)) {
	w.unknown = w.unknown || !w.code.Complete() && w.isOpenToImporters(n.Value)
	switch v := n.Value; {
	case v.Op == ir.OpParam && len(w.code.DirectCallers(v.Func())) == 0 && !v.IsReceiver(), n.IsEffect():
		w.unknown = true
	case v.Op == ir.OpNew && !n.IsWhole() && len(n.Next) == 0:
		w.unset = true
	case !n.IsEnd():
	case !n.IsWhole():
		w.unknown = true
	case toolcode.Unwrapped(v) != v:
		w.sources(toolcode.Unwrapped(v), way, visit)
	case defaultOfFlag(v) != nil:
		w.unknown = true
		w.sources(defaultOfFlag(v), way, visit)
	default:
		visit(way)
	}
}

// isOpenToImporters reports whether a package that is still to come can give v other values.
func (w *walker) isOpenToImporters(v *ir.Value) bool {
	switch v.Op {
	case ir.OpParam:
		return v.Func().Exported() && w.calledBy[v.Func()] == nil && w.entered[v.Func()] == nil && !v.IsReceiver()
	case ir.OpField:
		return token.IsExported(v.Text) && w.code.Owns(v.Args[0].Type.Pkg) && token.IsExported(v.Args[0].Type.Name)
	case ir.OpGlobal:
		_, name := v.Global()
		return token.IsExported(name)
	}
	return false
}

// defaultOfFlag returns the default of the command-line flag that v defines, or nil.
func defaultOfFlag(v *ir.Value) *ir.Value {
	if v.Op != ir.OpCall || v.Callee.Pkg != "flag" && v.Callee.Pkg != "github.com/spf13/pflag" {
		return nil
	}
	return v.Arg("value")
}

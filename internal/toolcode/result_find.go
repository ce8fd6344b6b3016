package toolcode

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

func (c *Code) findResults() {
	c.results = results{map[*ir.Value]*Result{}, map[string]*shape{}, map[string]bool{}, map[*ir.Package]bool{}}
	for _, pkg := range c.Packages {
		for _, declared := range pkg.Declared {
			for _, f := range declared.Type.Fields {
				if sdk.IsGeminiResultKey(f.JSON) && f.Of != "" {
					c.geminiTypes[f.Of] = true
				}
			}
		}
	}

	var work []*Result
	unproven := map[*shape][]*ir.Value{}
	for v := range c.Values(ir.OpCall, ir.OpNew) {
		var r *Result
		switch {
		case v.Op == ir.OpCall:
			r = c.constructed(v)
		case v.Type.Kind == ir.Map:
			r = c.mapResult(v)
		case c.shapeOf(v.Type) == nil:
		case c.shapeOf(v.Type).unproven:
			unproven[c.shapeOf(v.Type)] = append(unproven[c.shapeOf(v.Type)], v)
		default:
			r = c.literal(v, c.shapeOf(v.Type))
		}
		if r != nil {
			work = append(work, r)
		}
	}

	perFunc, searched := map[*ir.Func][]*Result{}, map[*ir.Value]bool{}
	for len(work) > 0 {
		batch := work
		work = nil
		for _, r := range batch {
			perFunc[r.At.Func()] = append(perFunc[r.At.Func()], r)
			c.resultAt[r.At] = r
		}
		for _, r := range batch {
			work = append(work, c.helperCalls(r, perFunc[r.At.Func()])...)
			if !c.hasToolRole(r) || c.isOnlyShown(r, perFunc) {
				continue
			}
			c.Results = append(c.Results, r)
			for _, s := range c.proveOwnTypes(r, searched) {
				for _, v := range unproven[s] {
					if own := c.literal(v, s); own != nil {
						work = append(work, own)
					}
				}
			}
		}
	}
	clear(c.resultAt)
	for _, r := range c.Results {
		c.resultAt[r.At] = r
	}
	slices.SortStableFunc(c.Results, func(a, b *Result) int { return a.At.Compare(b.At) })
}

func newResult(at *ir.Value, row *sdk.Result, library *sdk.Library) *Result {
	r := &Result{At: at, Row: row, Library: library, Protocol: row.Protocol, fixed: row.Fixed}
	if r.Protocol == nil {
		r.Protocol = library.Protocol
	}
	return r
}

func (c *Code) members(v *ir.Value, names ...string) []*ir.Value {
	var values []*ir.Value
	for _, name := range names {
		if name != "" {
			values = append(values, c.Member(v, name)...)
		}
	}
	return values
}

func (c *Code) literal(v *ir.Value, s *shape) *Result {
	r := newResult(v, s.row, s.library)
	r.Own = s.own
	r.IDs, r.Tools, r.Texts = c.members(v, s.row.ID...), c.members(v, s.row.Tool...), c.members(v, s.row.Text...)
	r.Flags, r.roles = c.members(v, s.row.Flag), c.members(v, s.row.Role)
	tags := c.members(v, "Type", "type")
	typed := slices.ContainsFunc(tags, func(t *ir.Value) bool { return Unwrapped(t).IsConst("tool_result") })
	if slices.ContainsFunc(tags, isCallTag) {
		return nil
	}
	if len(r.IDs)+len(r.Texts)+len(r.Flags) == 0 && (!v.Is(ir.Literal) || s.row.Role != "") || s.union && len(r.IDs) == 0 && !typed && s.row.Role == "" {
		return nil
	}
	return r
}

// isCallTag reports whether v is the constant by which a type that serves both says that it is a call here.
func isCallTag(v *ir.Value) bool {
	text, _ := Unwrapped(v).Const()
	return sdk.NamesCall(text) && sdk.IsCallTag(text)
}

func (c *Code) mapResult(v *ir.Value) *Result {
	if v.Type.Elem.IsScalar() {
		return nil
	}
	marks := MarksOf(v)
	if len(marks) < 2 {
		return nil
	}
	if slices.ContainsFunc(c.members(v, "type"), func(t *ir.Value) bool { return t.IsConst("tool_result") }) && marks["tool_call_id"] == "" {
		marks["tool_use_id"] = "tool_use_id"
	}
	row := sdk.WireResult(marks)
	if slices.ContainsFunc(v.Uses, func(use *ir.Value) bool { return use.Op == ir.OpStore && sdk.IsGeminiResultKey(use.Key()) }) {
		row = sdk.GeminiWireResult(marks)
	}
	// In a schema, the same keys describe members instead of holding them.
	if row == nil || slices.ContainsFunc(c.members(v, append(row.ID, row.Flag, row.Role)...), func(m *ir.Value) bool { return m.Type.Kind == ir.Map }) {
		return nil
	}
	return c.literal(v, &shape{row: row})
}

func (c *Code) constructed(call *ir.Value) *Result {
	name := sdk.FuncName(call.Callee)
	row := sdk.Find(name, func(l *sdk.Library) []sdk.Result { return l.ResultFuncs })
	if row == nil {
		return nil
	}
	args := func(names ...string) (values []*ir.Value) {
		for _, name := range names {
			if arg := call.Arg(name); arg != nil && name != "" {
				values = append(values, arg)
			}
		}
		return values
	}
	r := newResult(call, row, name.Library)
	r.IDs, r.Tools, r.Texts, r.Flags = args(row.ID...), args(row.Tool...), args(row.Text...), args(row.Flag)
	if call.Callee.IsMethod && call.Type.Kind == ir.Opaque && len(c.members(call.Args[0], "Content")) > 0 {
		r.Texts = nil // a setter adds its text only to a result that has none
	}
	for _, made := range call.Results() {
		c.addLaterStores(r, made)
	}
	return r
}

// addLaterStores adds what is assigned to a constructor's result afterwards.
func (c *Code) addLaterStores(r *Result, made *ir.Value) {
	for by := range c.Writes(made) {
		if by.Op != ir.OpStore {
			continue
		}
		switch row := c.ResultRow(by.Args[0].Type); {
		case row == nil:
		case by.Text == row.Flag:
			r.Flags = append(r.Flags, by.Args[1])
		case slices.Contains(row.ID, by.Text):
			r.IDs = append(r.IDs, by.Args[1])
		case slices.Contains(row.Text, by.Text):
			r.Texts = append(r.Texts, by.Args[1])
		}
	}
}

// hasToolRole reports whether a message that serves several roles is a result here.
func (c *Code) hasToolRole(r *Result) bool {
	if r.Row.Role == "" {
		return true
	}
	tool, other := false, false
	for _, role := range r.roles {
		for v := range c.Inputs(role, func(v *ir.Value) bool { return v.Op == ir.OpField || v.Op == ir.OpIndex }) {
			if spelt := sdk.RoleOf(v.Text); v.Op == ir.OpConst && spelt != sdk.UnknownRole {
				tool, other = tool || spelt == sdk.Tool, other || spelt != sdk.Tool
			}
		}
	}
	answers := slices.ContainsFunc(r.IDs, func(id *ir.Value) bool { return !id.IsConst("") && (tool || id.Bare().Op != ir.OpParam) })
	return tool && !other || answers && (tool || !other)
}

// proveOwnTypes returns the home-made types that r is the first to take its text from.
func (c *Code) proveOwnTypes(r *Result, searched map[*ir.Value]bool) (proven []*shape) {
	for _, text := range r.Texts {
		for v := range c.NewInputs(text, DoesWork, searched) {
			if v.Op != ir.OpField || v.Type.IsScalar() || v.Type.IsError {
				continue
			}
			s := c.shapeOf(v.Args[0].Type)
			if s == nil || !s.unproven || len(s.row.Text) > 0 && !slices.Contains(s.row.Text, v.Text) || slices.Contains(s.row.ID, v.Text) {
				continue
			}
			if len(s.row.Text) == 0 {
				s.row.Text = []string{v.Text}
			}
			s.unproven = false
			proven = append(proven, s)
		}
	}
	return proven
}

// DoesWork reports whether v is a call that can fail or wait, as opposed to one that only arranges data.
func DoesWork(v *ir.Value) bool {
	if !v.IsCall() {
		return false
	}
	if v.Op == ir.OpCall && (strings.HasPrefix(v.Callee.Name, "Marshal") || flow.MakesError(v.Callee) || v.Callee.Pkg == "fmt") {
		return false
	}
	return v.ErrorOf() != nil || slices.ContainsFunc(v.Args, func(arg *ir.Value) bool { return arg.Type.IsContext() })
}

package turns

import (
	"cmp"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// A reader finds what one value holds.
type reader struct {
	*Turns
	items []*Item
	seen  map[readState]bool
}

// A cursor is what a reader knows of the way by which it came to a value.
type cursor struct {
	item     *Item
	frame    *frame
	gathered bool
	pick     *ir.Value
}

type readState struct {
	*ir.Value
	cursor
}

// read returns the items that v may be or hold.
func (t *Turns) read(v *ir.Value, f *frame) []*Item {
	loose := new(Item)
	r := reader{t, []*Item{loose}, map[readState]bool{}}
	r.value(v, cursor{item: loose, frame: f})
	if len(loose.Results)+len(loose.Unread) == 0 && !loose.Calls && !loose.Text {
		return r.items[1:]
	}
	return r.items
}

// ResultsIn returns the results that v may be or hold.
func (t *Turns) ResultsIn(v *ir.Value) (held []Held) {
	for _, item := range t.read(v, nil) {
		held = append(held, item.Results...)
	}
	return held
}

func isTextBlock(name sdk.Name) bool {
	return name.In(func(l *sdk.Library) []string { return l.TextBlocks })
}

func (r *reader) value(v *ir.Value, c cursor) {
	v, c.frame = c.frame.resolve(v)
	switch {
	case isTextBlock(sdk.TypeName(v.Type)):
		c.item.Text = true
		return
	case !isComposite(v.Type) || v.Op == ir.OpNil || r.seen[readState{v, c}]:
		return
	case len(r.seen) > maxRead:
		c.item.Unread = append(c.item.Unread, v)
		return
	}
	r.seen[readState{v, c}] = true
	if result := r.ResultAt(v); result != nil && result.Inner == nil {
		r.result(result, c)
		return
	}
	switch v.Op {
	case ir.OpPhi, ir.OpJoin:
		c.gathered = c.gathered || v.Type.Kind == ir.Slice && (v.Op == ir.OpJoin || IsLoopHead(v.Block))
		r.each(v.Args, c)
	case ir.OpAppend:
		r.each(v.Args, c)
	case ir.OpConvert, ir.OpMention, ir.OpAssert, ir.OpSlice:
		r.value(v.Args[0], c)
		r.writes(v, c)
	case ir.OpNew:
		r.literal(v, c)
	case ir.OpCall, ir.OpCallValue, ir.OpExtract:
		r.call(v, c)
	default:
		r.stored(v, c)
	}
}

func isComposite(t *ir.Type) bool {
	switch t = t.Element(); t.Kind {
	case ir.Number, ir.Bool, ir.String, ir.Function:
		return false
	}
	return !t.IsError && !t.IsContext()
}

func (r *reader) each(values []*ir.Value, c cursor) {
	for _, v := range values {
		r.value(v, c)
	}
}

// message starts a message, unless the cursor is in one: a union wraps its variant.
func (r *reader) message(c cursor, role sdk.Role) cursor {
	if !c.item.Message {
		c.item, c.gathered, c.pick = &Item{Message: true}, false, nil
		r.items = append(r.items, c.item)
	}
	c.item.Role = cmp.Or(c.item.Role, role)
	return c
}

func (r *reader) result(result *toolcode.Result, c cursor) {
	if result.Protocol.Unanswered == "" {
		return
	}
	if result.Row.Message {
		c = r.message(c, sdk.Tool)
	}
	c.item.Results = append(c.item.Results, Held{result, c.gathered && c.pick == nil, c.frame, c.pick})
}

// role returns the one role that some values spell.
func role(values []*ir.Value, f *frame) sdk.Role {
	if len(values) != 1 || values[0] == nil {
		return sdk.UnknownRole
	}
	v, _ := f.resolve(toolcode.Unwrapped(values[0]))
	text, _ := toolcode.Unwrapped(v).Const()
	return sdk.RoleOf(text)
}

func (r *reader) literal(v *ir.Value, c cursor) {
	roles := r.Member(v, cmp.Or(sdk.RoleField(v.Type), "role"))
	if sdk.IsMessage(v.Type) || v.Type.Kind == ir.Map && len(roles) > 0 {
		c = r.message(c, cmp.Or(role(roles, c.frame), sdk.RoleOfType(v.Type)))
	}
	if v.Type.Kind == ir.Struct && sdk.NamesCall(v.Type.Name) {
		c.item.Calls = true
		return
	}
	r.writes(v, c)
}

// writes reads what is stored in v after it is made.
func (r *reader) writes(v *ir.Value, c cursor) {
	for by := range r.Writes(v) {
		if by.Op != ir.OpStore {
			c.item.Unread = append(c.item.Unread, v)
			continue
		}
		key, stored := by.Key(), by.Args[1]
		text, _ := toolcode.Unwrapped(stored).Const()
		switch {
		case strings.EqualFold(key, "type") && sdk.IsCallTag(text), sdk.NamesCall(key) && !stored.IsNil():
			c.item.Calls = true
		case strings.EqualFold(key, "type") && text == "text", isTextBlock(sdk.FieldName(by.Args[0].Type, key)):
			c.item.Text = true
		}
		inner := c
		inner.gathered = c.gathered || by.Block.Loop != v.Block.Loop || by.Func() != v.Func()
		if stored.Op == ir.OpAppend && stored.Args[0].Op == ir.OpField && SameExpr(stored.Args[0].Args[0], by.Args[0]) {
			stored = stored.Args[1] // the rest is what other writes have put there
		}
		r.value(stored, inner)
	}
	for _, use := range v.Uses {
		if use.IsCall() && r.Target(use) != nil && len(use.Uses) == 0 && r.fills(use, v) {
			c.item.Unread = append(c.item.Unread, v)
		}
	}
}

// fills reports whether a call writes into its argument v.
func (r *reader) fills(call, v *ir.Value) bool {
	for i, param := range r.Target(call).Params {
		for range r.Writes(param) {
			if call.Args[i] == v {
				return true
			}
		}
	}
	return false
}

func (r *reader) call(v *ir.Value, c cursor) {
	call, index := v.Producer()
	if site, ok := r.SoleCallee(call); ok && c.frame.depth() <= maxHelpers && !r.AsksNext(call) {
		r.returned(site.Callee, index, cursor{c.item, &frame{site, c.frame}, c.gathered, c.pick})
		r.amended(v, c)
		return
	}
	if call.Op != ir.OpCall || r.Target(call) != nil || toolcode.DoesWork(call) {
		r.stored(v, c)
		return
	}
	name := sdk.FuncName(call.Callee)
	row := sdk.Find(name, func(l *sdk.Library) []sdk.Message { return l.MessageFuncs })
	if row != nil {
		c = r.message(c, cmp.Or(row.Role, role([]*ir.Value{call.Arg("role")}, c.frame)))
	}
	switch {
	case row != nil && row.TextOnly, isTextBlock(name), r.IsView(call) && call.Callee.Recv == "TextBlock":
		c.item.Text = true
	case name.Library != nil && sdk.NamesCall(call.Callee.Recv+call.Callee.Name):
		c.item.Calls = true
	case r.IsView(call):
		c.item.Unread = append(c.item.Unread, call.Args[0])
	case name.Library != nil, call.Callee.Pkg == "slices":
		r.each(call.Args, c)
	default:
		r.stored(v, c)
	}
	r.writes(v, c)
}

// returned reads one of a helper's results.
func (r *reader) returned(fn *ir.Func, index int, c cursor) {
	for _, ret := range fn.Returns {
		if index < len(ret.Args) && !ret.Args[index].IsNil() {
			r.value(ret.Args[index], c)
		}
	}
}

// amended reads what a caller adds to a helper's result, and the result that only the call makes one, by its role.
func (r *reader) amended(v *ir.Value, c cursor) {
	if result := r.ResultAt(v); result != nil && r.ResultAt(result.Inner.At) == nil {
		r.result(result, c)
	}
	r.writes(v, c)
}

// stored reads a value that was put somewhere earlier. Of that only results can be told.
func (r *reader) stored(v *ir.Value, c cursor) {
	c.item.Unread = append(c.item.Unread, v)
	if sdk.IsMessage(v.Type.Element()) || r.IsCall(v) && v.Type.Kind != ir.Slice && !c.item.Message {
		return
	}
	if c.gathered = true; c.pick == nil && v.Type.Kind != ir.Slice && IsElement(Holder(v)) {
		c.pick = Holder(v)
	}
	if c.pick == nil && v.Op == ir.OpParam {
		return // each caller is read for itself
	}
	// Only the results count: what else the same field holds elsewhere says nothing of this item.
	found := new(Item)
	for n := range Bounded(r.Identity.From(v).All) {
		if made := n.Value; n.IsWhole() && n.IsEnd() && !sdk.IsMessage(made.Type) && (made.Op == ir.OpNew || r.ResultAt(made) != nil) {
			r.value(made, cursor{found, nil, true, c.pick})
		}
	}
	c.item.Results = append(c.item.Results, found.Results...)
	if len(found.Results) == 0 && c.pick == v && r.receiving[v.Func()] {
		if result := r.ReadyMade(v); result != nil {
			r.result(result, c)
		}
	}
}

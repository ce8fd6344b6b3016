package toolcode

import (
	"cmp"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/words"
)

// A Request is a call that asks a model for its next turn.
type Request struct {
	At       *ir.Value
	Row      *sdk.Request
	Library  *sdk.Library // nil when it is hand-rolled, or goes through an unlisted client
	Protocol *sdk.Protocol
}

type requests struct {
	requestAt map[*ir.Value]*Request
	asking    map[*ir.Func]bool
}

// RequestAt returns the request that a call makes itself, or nil.
func (c *Code) RequestAt(call *ir.Value) *Request { return c.requestAt[call] }

// AsksModel reports whether a call makes a request, itself or somewhere beneath.
func (c *Code) AsksModel(call *ir.Value) bool {
	return c.requestAt[call] != nil || call.IsCall() && c.asking[c.Target(call)]
}

func (c *Code) findRequests() {
	c.requests = requests{map[*ir.Value]*Request{}, map[*ir.Func]bool{}}
	for v := range c.Values(ir.OpCall) {
		if r := c.request(v); r != nil {
			c.Requests = append(c.Requests, r)
			c.requestAt[v] = r
			c.markAsking(v.Func())
		}
	}
}

func (c *Code) markAsking(fn *ir.Func) {
	if !c.asking[fn] {
		c.asking[fn] = true
		for _, call := range c.DirectCallers(fn) {
			c.markAsking(call.Func())
		}
	}
}

func (c *Code) request(call *ir.Value) *Request {
	name := sdk.FuncName(call.Callee)
	if row := sdk.Find(name, func(l *sdk.Library) []sdk.Request { return l.Requests }); row != nil {
		return &Request{call, row, name.Library, cmp.Or(row.Protocol, name.Library.Protocol)}
	}
	if name.Library != nil || call.ErrorOf() == nil || c.Target(call) != nil && !c.IsDynamic(call) {
		return nil
	}
	// An interface that stands for a library's client, or the client of an unlisted one.
	if call.Callee.IsMethod && len(call.Args) > 2 && call.Args[1].Type.IsContext() && sendingVerbs.Begins(call.Callee.Name) {
		if protocol := sdk.RequestProtocol(call.Args[2].Type); protocol != nil && (c.Target(call) == nil || sdk.Of(call.Args[2].Type.Pkg) != nil) {
			return &Request{call, &sdk.Request{}, sdk.Of(call.Args[2].Type.Pkg), protocol}
		}
	}
	if call.Callee.Pkg == "net/http" && (call.Callee.Name == "Do" || call.Callee.Name == "Post") {
		if protocol := c.wireRequestIn(call); protocol != nil {
			return &Request{At: call, Row: &sdk.Request{}, Protocol: protocol}
		}
	}
	return nil
}

var sendingVerbs = words.List("create, chat, complete, generate, send, stream, new, converse")

// wireRequestIn returns the protocol of the hand-rolled request that an HTTP call sends, or nil.
func (c *Code) wireRequestIn(call *ir.Value) *sdk.Protocol {
	seen := map[*ir.Value]bool{call: true}
	for work := []*ir.Value{call}; len(work) > 0; work = work[1:] {
		for v := range c.Inputs(work[0], nil) {
			if protocol := RequestProtocol(v); protocol != nil {
				return protocol
			}
			// A body that a helper is handed counts only if this is the helper's one caller.
			if v.Op == ir.OpParam && !seen[v] && (v.Type.Kind == ir.String || v.Type.Kind == ir.Any) {
				if seen[v] = true; len(c.DirectCallers(v.Func())) == 1 {
					for _, site := range c.Callers(v.Func()) {
						work = append(work, site.Arg(v))
					}
				}
			}
		}
	}
	return nil
}

// RequestProtocol returns the protocol of which v is a request, by its type or as a map by its keys; or nil.
func RequestProtocol(v *ir.Value) *sdk.Protocol {
	if v.Op == ir.OpNew && v.Type.Kind == ir.Map {
		return sdk.WireRequest(MarksOf(v))
	}
	return sdk.RequestProtocol(v.Type)
}

// MarksOf returns the JSON names of a struct, or the constant keys of a map.
func MarksOf(object *ir.Value) sdk.Marks {
	marks := sdk.MarksOf(object.Type)
	if object.Type.Kind == ir.Map {
		for store := range object.Stores {
			if key := store.Key(); key != "" {
				marks[key] = key
			}
		}
	}
	return marks
}

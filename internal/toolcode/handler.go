package toolcode

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A Handler is a function of the project's that a library runs for a tool call.
type Handler struct {
	Func    *ir.Func
	Row     *sdk.Handler
	Library *sdk.Library
	// Registration is the call or store that hands it over; nil if it implements the library's interface.
	Registration *ir.Value
}

type handlers struct {
	handlerOf map[*ir.Func]*Handler
	sending   map[*ir.Func]bool
}

// HandlerOf returns the first registration of fn, or nil.
func (c *Code) HandlerOf(fn *ir.Func) *Handler { return c.handlerOf[fn] }

// SendsErrors reports whether some library sends the text of fn's errors to the model.
func (c *Code) SendsErrors(fn *ir.Func) bool { return c.sending[fn] }

// HasOwnSchema reports whether a handler is registered with a schema, rather than with one inferred from its Go type.
func (h *Handler) HasOwnSchema(c *Code) bool {
	return slices.ContainsFunc(h.Registration.Args, func(arg *ir.Value) bool {
		if _, can := arg.Type.Field("InputSchema"); can {
			return arg.Op != ir.OpNew || len(c.Member(arg, "InputSchema")) > 0
		}
		return arg.Type.Kind == ir.Map || arg.Is(ir.Packed) && len(arg.Elements()) > 0
	})
}

func (c *Code) findHandlers() {
	c.handlers = handlers{map[*ir.Func]*Handler{}, map[*ir.Func]bool{}}
	c.scopes = scopes{servers: map[*sdk.Library][]*ir.Value{}, validated: map[*sdk.Library][]*ir.Value{}}
	type registered struct {
		fn  *ir.Func
		row *sdk.Handler
		in  *ir.Func
	}
	type offer struct {
		funcs *flow.Node
		row   *sdk.Handler
		in    *ir.Func
	}
	seen, offered := map[registered]bool{}, map[offer]bool{}
	add := func(h Handler, funcs ...*ir.Func) {
		if h.Row.Middleware {
			funcs = c.returnedFuncs(funcs)
		}
		for _, fn := range funcs {
			key := registered{fn: fn, row: h.Row}
			if h.Registration != nil {
				key.in = h.Registration.Func()
			}
			if !seen[key] {
				seen[key] = true
				h.Func = fn
				c.sending[fn] = c.sending[fn] || h.Row.Fate == sdk.Sent
				c.Handlers = append(c.Handlers, new(h))
				if c.handlerOf[fn] == nil {
					c.handlerOf[fn] = new(h)
				}
			}
		}
	}
	for v := range c.Values(ir.OpCall, ir.OpStore) {
		var name sdk.Name
		var given []*ir.Value
		switch v.Op {
		case ir.OpCall:
			name, given = sdk.FuncName(v.Callee), v.Args
			c.noteSetting(v, name)
		case ir.OpStore:
			name, given = sdk.FieldName(v.Args[0].Type, v.Text), v.Args[1:2]
		}
		row := sdk.Find(name, func(l *sdk.Library) []sdk.Handler { return l.Handlers })
		if row == nil {
			continue
		}
		for _, arg := range given {
			if arg.Type.Kind == ir.Function {
				// Each read of one field offers all the functions that are ever stored in it.
				key := offer{c.funcValues.From(arg).Fork(), row, v.Func()}
				if offered[key] {
					continue
				}
				offered[key] = true
			}
			add(Handler{Row: row, Library: name.Library, Registration: v}, c.funcsIn(arg)...)
		}
	}
	for _, library := range sdk.Libraries {
		for i, row := range library.Handlers {
			if row.Methods != nil && c.imported[library] {
				add(Handler{Row: &library.Handlers[i], Library: library}, c.implementations(row.Methods, library)...)
			}
		}
	}
}

// funcsIn returns the functions that v is, or holds as elements.
func (c *Code) funcsIn(v *ir.Value) []*ir.Func {
	switch t := v.Type.Element(); {
	case t.Kind == ir.Function || t.Kind == ir.Any:
		funcs := c.FuncsOf(v)
		for _, end := range c.funcValues.From(v).Ends() {
			if call := end.Value; call.Op == ir.OpCall && isAdapter(call.Callee) {
				funcs = append(funcs, c.FuncsOf(call.Args[0])...)
			}
		}
		return funcs
	case t.Kind == ir.Map && t.Elem.Kind == ir.Function:
		var funcs []*ir.Func
		for store := range v.Stores {
			funcs = append(funcs, c.FuncsOf(store.Args[1])...)
		}
		return funcs
	}
	return nil
}

func isAdapter(callee *ir.Callee) bool {
	row := sdk.Find(sdk.FuncName(callee), func(l *sdk.Library) []sdk.Handler { return l.Handlers })
	return row != nil && row.Adapter
}

// returnedFuncs returns the handlers that middlewares make.
func (c *Code) returnedFuncs(middlewares []*ir.Func) []*ir.Func {
	var funcs []*ir.Func
	for _, middleware := range middlewares {
		for _, ret := range middleware.Returns {
			if len(ret.Args) > 0 {
				funcs = append(funcs, c.FuncsOf(ret.Args[0])...)
			}
		}
	}
	return funcs
}

// implementations returns the first of the methods, for each type that has them all.
func (c *Code) implementations(methods []string, library *sdk.Library) []*ir.Func {
	var funcs []*ir.Func
	for _, pkg := range c.Packages {
		for _, declared := range pkg.Declared {
			lacking := slices.ContainsFunc(methods, func(name string) bool {
				return !slices.ContainsFunc(declared.Methods, func(m ir.Method) bool { return m.Name == name })
			})
			if lacking {
				continue
			}
			if fn := c.Method(declared.Type, methods[0]); fn != nil && speaks(fn, library) {
				funcs = append(funcs, fn)
			}
		}
	}
	return funcs
}

// speaks reports whether a method's signature could be the library's: it
// takes a context, can fail, and mentions no named type but the library's.
func speaks(fn *ir.Func, library *sdk.Library) bool {
	if len(fn.Params) < 3 || !fn.Params[1].Type.IsContext() || len(fn.Results) != 2 || fn.ErrorResult() < 0 {
		return false
	}
	types := []*ir.Type{fn.Results[0].Element()}
	for _, param := range fn.Params[2:] {
		types = append(types, param.Type.Element())
	}
	own := slices.ContainsFunc(types, func(t *ir.Type) bool { return sdk.Of(t.Pkg) == library })
	plain := !slices.ContainsFunc(types, func(t *ir.Type) bool { return t.Name != "" || t.Kind == ir.Map })
	return own || plain && library.PlainHandlers
}

package retries

import (
	"slices"

	"github.com/toolvet/toolvet/internal/flow"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

const httpResponse = "net/http.Response"

// isHTTP reports whether a call is an exchange over HTTP, in which a refusal is a status and not an error.
func isHTTP(call *ir.Value) bool {
	if call == nil {
		return false
	}
	return call.Op == ir.OpCall && sdk.IsHTTPClient(call.Callee.Pkg) ||
		slices.ContainsFunc(call.Results(), func(result *ir.Value) bool { return result.Type.ID == httpResponse })
}

// postsToModel reports whether an HTTP call goes to a model's endpoint, or sends a body that a helper has built for one.
func (f *finder) postsToModel(call *ir.Value) bool {
	if call.Op != ir.OpCall || !isHTTP(call) || f.Target(call) != nil && call.Callee.Interface == nil {
		return false
	}
	for v := range f.Inputs(call, nil) {
		if text, ok := v.Const(); ok && sdk.IsModelEndpoint(text) || v != call && f.buildsRequest(f.Target(v)) {
			return true
		}
	}
	return false
}

// buildsRequest reports whether fn spells out a model request and returns text, without sending it.
func (f *finder) buildsRequest(fn *ir.Func) bool {
	builds, known := f.builders[fn]
	if known || fn == nil {
		return builds
	}
	f.builders[fn] = false
	for v := range fn.Values {
		switch {
		case flow.IsDispatcher(fn):
			builds = builds || f.buildsRequest(f.Target(v))
		case len(fn.Results) == 0 || fn.Results[0].Kind != ir.String || f.AsksModel(v):
			return false
		default:
			builds = builds || v.Op == ir.OpNew && toolcode.RequestProtocol(v) != nil
		}
	}
	f.builders[fn] = builds
	return builds
}

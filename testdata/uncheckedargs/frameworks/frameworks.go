// Package frameworks has handlers that are given raw or untyped arguments.
package frameworks

import (
	"context"
	"encoding/json"
	"os"

	"charm.land/fantasy"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	"github.com/cloudwego/eino/components/tool"
	"github.com/firebase/genkit/go/ai"
	metoro "github.com/metoro-io/mcp-golang"
	"github.com/tmc/langchaingo/tools"
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/tool/functiontool"
	"trpc.group/trpc-go/trpc-agent-go/tool/function"
)

type (
	target  struct{ Path string }
	untyped = map[string]any
	remover struct{ settings []byte }
)

var _ tools.Tool = remover{}

func (remover) Name() string        { return "remove" }
func (remover) Description() string { return "" }

func (remover) Call(_ context.Context, input string) (string, error) {
	var in target
	json.Unmarshal([]byte(input), &in) // want "decode:"
	return "", os.Remove(in.Path)
}

func (r remover) InvokableRun(_ context.Context, input string, _ ...tool.Option) (string, error) {
	var in, defaults target
	json.Unmarshal(r.settings, &defaults)
	json.Unmarshal([]byte(input), &in) // want "decode:"
	return "", os.Rename(in.Path, defaults.Path)
}

func handlers(s *metoro.Server, schema untyped) {
	s.RegisterTool("a", "", func(in struct{ Path any }) (*metoro.ToolResponse, error) {
		return nil, os.Remove(in.Path.(string)) // want "assertion:"
	})
	toolrunner.NewBetaToolFromBytes("a", "", nil, func(_ context.Context, args untyped) (out anthropic.BetaToolResultBlockParamContentUnion, err error) {
		return out, os.Remove(args["path"].(string)) // want "assertion:"
	})
	fantasy.NewAgentTool("a", "", func(_ context.Context, args untyped, _ fantasy.ToolCall) (fantasy.ToolResponse, error) {
		return fantasy.NewTextResponse(args["path"].(string)), nil // want "assertion:"
	})
	function.NewFunctionTool(func(_ context.Context, args untyped) (string, error) {
		return args["path"].(string), nil // want "assertion:"
	})
	functiontool.New(functiontool.Config{}, func(ctx agent.Context, args untyped) (string, error) {
		_ = ctx.Value("user").(string)
		return args["path"].(string), nil // want "assertion:"
	})
	ai.NewTool("a", "", func(_ *ai.ToolContext, args untyped) (string, error) {
		return args["path"].(string), nil // want "assertion:"
	})
	ai.NewToolWithInputSchema("a", "", schema, func(_ *ai.ToolContext, args any) (string, error) {
		return args.(untyped)["path"].(string), nil
	})
}

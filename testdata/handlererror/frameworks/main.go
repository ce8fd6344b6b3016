package main

import (
	"context"
	"os"

	"charm.land/fantasy"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/firebase/genkit/go/ai"
	metoro "github.com/metoro-io/mcp-golang"
	"github.com/tmc/langchaingo/tools"
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/tool/functiontool"
	"trpc.group/trpc-go/trpc-agent-go/tool/function"
)

type target struct{ Path string }

type remover struct{}

var _ tools.Tool = remover{}

func (remover) Name() string        { return "remove" }
func (remover) Description() string { return "" }

func (remover) Call(_ context.Context, path string) (string, error) {
	return "", os.Remove(path) // want "abort: the failure of os.Remove .* langchaingo takes as the end of the run"
}

type careful struct{ remover }

func (careful) Call(_ context.Context, path string) (string, error) {
	if err := os.Remove(path); err != nil {
		return "permission denied", nil
	}
	return "removed", nil
}

type caller struct{}

func (caller) Call(_ context.Context, path string) (string, error) { return "", os.Remove(path) }

func endTheRun() {
	utils.InferTool("remove", "", func(_ context.Context, in target) (string, error) {
		return "", os.Remove(in.Path) // want "abort: .* eino"
	})
	ai.NewTool("remove", "", func(_ *ai.ToolContext, in target) (string, error) {
		return "", os.Remove(in.Path) // want "abort: .* genkit"
	})
	fantasy.NewAgentTool("remove", "", func(_ context.Context, in target, _ fantasy.ToolCall) (fantasy.ToolResponse, error) {
		return fantasy.ToolResponse{}, os.Remove(in.Path) // want "abort: .* fantasy"
	})
}

func meantToStop() {
	utils.InferTool("ask", "", func(ctx context.Context, in target) (string, error) { return "", tool.Interrupt(ctx, in) })
	ai.NewTool("ask", "", func(ctx *ai.ToolContext, _ target) (string, error) { return "", ctx.Interrupt(nil) })
}

func wrapped() {
	inner, _ := utils.InferTool("remove", "", func(_ context.Context, in target) (string, error) { return "", os.Remove(in.Path) })
	utils.WrapToolWithErrorHandler(inner, func(context.Context, error) string { return "permission denied" })
}

func sentAsResults(s *metoro.Server) {
	s.RegisterTool("remove", "", func(in target) (*metoro.ToolResponse, error) { return nil, os.Remove(in.Path) })
	functiontool.New(functiontool.Config{}, func(_ agent.Context, in target) (string, error) { return "", os.Remove(in.Path) })
	function.NewFunctionTool(func(_ context.Context, in target) (string, error) { return "", os.Remove(in.Path) })
	toolrunner.NewBetaToolFromJSONSchema("remove", "", func(_ context.Context, in target) (out anthropic.BetaToolResultBlockParamContentUnion, err error) {
		return out, os.Remove(in.Path)
	})
}

func main() {}

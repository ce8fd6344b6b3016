// Package loop has the shapes in which agent loops tell failure from success.
package loop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type (
	block = anthropic.ContentBlockParamUnion
	call  = anthropic.ToolUseBlock
)

func runTool(c call) (string, error) {
	data, err := os.ReadFile(c.Name)
	return string(data), err
}

func inWords(c call) string {
	out, err := runTool(c)
	if err != nil {
		return "Error: " + err.Error()
	}
	return out
}

func flagFromTheWords(c call) block {
	out := inWords(c)
	return anthropic.NewToolResultBlock(c.ID, out, strings.HasPrefix(out, "Error"))
}

func branchOnTheWords(c call) block {
	out := inWords(c)
	if strings.HasPrefix(out, "Error") {
		return anthropic.NewToolResultBlock(c.ID, "cannot read it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func flagSetOnTheUnion(c call) block {
	out, err := runTool(c)
	if err != nil {
		out = "Error: " + err.Error()
	}
	b := anthropic.NewToolResultBlock(c.ID, out, false)
	if err != nil {
		b.OfToolResult.IsError = anthropic.Bool(true)
	}
	return b
}

func flagSetThroughTheWrapper(c call) block {
	out := inWords(c)
	b := block{OfToolResult: &anthropic.ToolResultBlockParam{
		ToolUseID: c.ID, Content: []anthropic.ToolResultBlockParamContentUnion{{OfText: &anthropic.TextBlockParam{Text: out}}},
	}}
	b.OfToolResult.IsError = anthropic.Bool(strings.HasPrefix(out, "Error"))
	return b
}

func statusInAVariable(c call) types.ToolResultBlock {
	out, err := runTool(c)
	status := types.ToolResultStatusSuccess
	if err != nil {
		out, status = "Error: "+err.Error(), types.ToolResultStatusError
	}
	return types.ToolResultBlock{ToolUseId: &c.ID, Status: status, Content: []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: out}}}
}

func errorOfEachCase(c call) block {
	var out string
	var err error
	switch c.Name {
	case "read":
		out, err = runTool(c)
	default:
		err = errors.New("unknown tool")
	}
	if err != nil {
		return anthropic.NewToolResultBlock(c.ID, "cannot run it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func failed(err error) bool { return err != nil }

func testedByAHelper(c call) block {
	out, err := runTool(c)
	if failed(err) {
		return anthropic.NewToolResultBlock(c.ID, "cannot run it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func endedByAHelper(c call) block {
	out, err := runTool(c)
	must(err)
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func toleratesOneKind(c call) block {
	out, err := runTool(c)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return anthropic.NewToolResultBlock(c.ID, "cannot run it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func handsBothBack(c call) (block, error) {
	out, err := runTool(c)
	return anthropic.NewToolResultBlock(c.ID, out, false), err
}

func withVerdict(c call) (string, error) {
	data, err := os.ReadFile(c.Name)
	if err != nil {
		text := fmt.Sprintf("Error: %v", err)
		return text, err
	}
	return string(data), nil
}

func textBesideTheError(c call) block {
	out, err := withVerdict(c)
	if err != nil {
		return anthropic.NewToolResultBlock(c.ID, "cannot run it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

type outcome struct {
	Text   string
	Status string
}

func outcomeOf(c call) outcome {
	out, err := runTool(c)
	if err != nil {
		return outcome{"Error: " + err.Error(), "failed"}
	}
	return outcome{out, "ok"}
}

func branchOnAStatus(c call) block {
	o := outcomeOf(c)
	if o.Status == "failed" {
		return anthropic.NewToolResultBlock(c.ID, "cannot run it", true)
	}
	return anthropic.NewToolResultBlock(c.ID, o.Text, false)
}

func encodesItsOutput(c call) block {
	data, err := json.Marshal(c.Input)
	out := string(data)
	if err != nil {
		out = fmt.Sprint(c.Input)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func render(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf(`{"error": %q}`, err)
	}
	return string(data)
}

// That a shared encoder could fail does not make each of its users a failure.
func sharesAnEncoder(c call) block {
	return anthropic.NewToolResultBlock(c.ID, render(os.Environ()), false)
}

func resultAfterAnotherFailure(c call, save func() error) block {
	out, _ := os.Getwd()
	if err := save(); err != nil {
		log.Printf("failed to save: %v", err)
		return anthropic.NewToolResultBlock(c.ID, out, false)
	}
	return anthropic.NewToolResultBlock(c.ID, out, false)
}

func flagReadByAnInterface(ctx context.Context, s *mcp.ClientSession, c call, judge interface{ Failed(any) bool }) block {
	result, err := s.CallTool(ctx, nil)
	if err != nil {
		return anthropic.NewToolResultBlock(c.ID, "the server is unavailable", true)
	}
	return anthropic.NewToolResultBlock(c.ID, result.Content[0].(*mcp.TextContent).Text, judge.Failed(result))
}

// Package details has stock phrases that are not all that is said.
package details

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/openai/openai-go/v3"
	"google.golang.org/genai"
)

func failure(texts ...string) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: strings.Join(texts, ": ")}}}
}

func twoBlocks(detail string) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "The tool failed"}, &mcp.TextContent{Text: detail}}}
}

func secondBlockLater(detail string) *mcp.CallToolResult {
	result := &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "The tool failed"}}}
	result.Content = append(result.Content, &mcp.TextContent{Text: detail})
	return result
}

func oneBlock() *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "The tool failed"}}} // want "generic:"
}

func joined(detail string) *mcp.CallToolResult { return failure("The tool failed", detail) }

func extended(id string, details []string) any {
	text := "The tool failed"
	for _, detail := range details {
		text += "\n" + detail
	}
	return openai.ToolMessage(text, id)
}

func defaultOfAnUpstreamFailure(id string, result *mcp.CallToolResult) any {
	text := "tool execution failed"
	if len(result.Content) > 0 {
		if first, ok := result.Content[0].(*mcp.TextContent); ok {
			text = first.Text
		}
	}
	return openai.ToolMessage(text, id)
}

func messageOf(result *mcp.CallToolResult) string {
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			return text.Text
		}
	}
	return "an unknown error occurred"
}

func lastReturn(id string, result *mcp.CallToolResult) any {
	return openai.ToolMessage(messageOf(result), id)
}

func encode(id string, err error) any {
	data, encodingErr := json.Marshal(map[string]string{"error": err.Error()})
	if encodingErr != nil {
		return openai.ToolMessage(`{"error": "internal error"}`, id)
	}
	return openai.ToolMessage(string(data), id)
}

func keptForAnError(id string) any {
	text := "The tool failed" // want "generic:"
	if dir, err := os.Getwd(); err == nil {
		text = dir
	}
	return openai.ToolMessage(text, id)
}

func workingDirectory() string {
	dir, err := os.Getwd()
	if err != nil {
		return "The tool failed" // want "generic:"
	}
	return dir
}

func returnedForAnError(id string) any { return openai.ToolMessage(workingDirectory(), id) }

func keyAddedLater(detail string) any {
	response := map[string]any{"error": "the tool failed"}
	response["detail"] = detail
	return genai.NewPartFromFunctionResponse("rm", response)
}

func filledByADecoder(raw []byte) any {
	if err := os.Remove("a"); err != nil {
		response := map[string]any{}
		_ = json.Unmarshal(raw, &response)
		return genai.NewPartFromFunctionResponse("rm", response)
	}
	return nil
}

func emptyForUnparsedOutput(raw []byte) any {
	var response map[string]any
	if err := json.Unmarshal(raw, &response); err != nil {
		return genai.NewPartFromFunctionResponse("rm", map[string]any{"output": string(raw)})
	}
	return genai.NewPartFromFunctionResponse("rm", response)
}

type coded struct {
	Code    int
	Message string
}

func (e *coded) Error() string { return fmt.Sprintf("%d %s", e.Code, e.Message) }

type wrapper struct {
	text  string
	cause error
}

func (w *wrapper) Error() string { return w.text + ": " + w.cause.Error() }

var errFailed = errors.New("the operation failed")

func handlers(s *mcp.Server) {
	mcp.AddTool(s, &mcp.Tool{}, func(_ context.Context, _ *mcp.CallToolRequest, in struct{ Path string }) (*mcp.CallToolResult, any, error) {
		err := os.Remove(in.Path)
		switch in.Path {
		case "a":
			return nil, nil, &coded{503, "the request failed"}
		case "b":
			return nil, nil, &wrapper{"the request failed", err}
		case "c":
			return nil, nil, errors.Join(errFailed, err)
		}
		return nil, nil, fmt.Errorf("%w: %w", errFailed, err)
	})
}

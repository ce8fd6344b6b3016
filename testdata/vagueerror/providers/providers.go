// Package providers words failures for each provider and framework.
package providers

import (
	"encoding/json"
	"errors"
	"os"

	"charm.land/fantasy"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	community "github.com/liushuangls/go-anthropic/v2"
	"github.com/openai/openai-go/v3"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/genai"
	"trpc.group/trpc-go/trpc-agent-go/model"
)

func stock(id string) []any {
	if err := os.Remove("a"); err != nil {
		return []any{
			anthropic.NewToolResultBlock(id, "tool failed", true),                          // want "generic:"
			anthropic.NewBetaToolResultBlock(id, "tool failed", true),                      // want "generic:"
			community.NewToolResultsMessage(id, "tool failed", true),                       // want "generic:"
			fantasy.NewTextErrorResponse("tool failed"),                                    // want "generic:"
			openai.ToolMessage("Error", id),                                                // want "generic:"
			llms.ToolCallResponse{ToolCallID: id, Content: "tool failed"},                  // want "generic:"
			schema.ToolMessage("tool failed", id),                                          // want "generic:"
			ai.ToolResponse{Ref: id, Output: "tool failed"},                                // want "generic:"
			model.NewToolMessage(id, "rm", "tool failed"),                                  // want "generic:"
			genai.NewPartFromFunctionResponse("rm", map[string]any{"error": "it failed"}),  // want "generic:"
			map[string]any{"role": "tool", "tool_call_id": id, "content": "unknown error"}, // want "generic:"

			anthropic.NewToolResultBlock(id, "permission denied", true),
			anthropic.NewTextBlock("something went wrong"),
			openai.UserMessage("something went wrong"),
			schema.AssistantMessage("something went wrong", nil),
			genai.NewPartFromFunctionResponse("rm", map[string]any{"status": "error", "detail": err.Error()}),
			genai.NewPartFromFunctionResponse("rm", map[string]any{"error": "it failed", "category": "transient"}),
			map[string]any{"role": "user", "content": "unknown error"},
			map[string]any{"error": "internal error"},
		}
	}
	return nil
}

func empty(id string) []any {
	if err := os.Remove("a"); err != nil {
		return []any{
			anthropic.NewToolResultBlock(id, "", true),                                 // want "empty: this failure has no text, which Anthropic rejects with a 400"
			types.ToolResultBlock{ToolUseId: &id, Status: types.ToolResultStatusError}, // want "empty: .* Bedrock Converse rejects"
			openai.ToolMessage("", id),                                                 // want "empty: this failure has no text, so"
			genai.NewPartFromFunctionResponse("rm", map[string]any{}),                  // want "empty:"
		}
	}
	return []any{
		anthropic.NewToolResultBlock(id, "", false),
		types.ToolResultBlock{ToolUseId: &id},
		openai.ToolMessage("", id),
		genai.NewPartFromFunctionResponse("rm", map[string]any{}),
	}
}

func emptyByKind(id string) any {
	if _, err := os.Stat("a"); errors.Is(err, os.ErrNotExist) {
		return openai.ToolMessage("", id)
	}
	return nil
}

type refusal struct{ Code, Message string }

func (r *refusal) Error() string { return r.Message }

type report struct {
	Output string `json:"output"`
	Err    error  `json:"error"`
	Cause  error  `json:"-"`
}

type printed struct{ Err error }

func (p printed) MarshalJSON() ([]byte, error) { return json.Marshal(p.Err.Error()) }

func encoded(id string) []any {
	err := errors.New("not_found: no such order")
	shown, _ := json.Marshal(report{Err: err}) // want "unencodable: err is an error value"
	hidden, _ := json.Marshal(report{Output: "no such order", Cause: err})
	none, _ := json.Marshal(report{Output: "done", Err: nil})
	return []any{
		openai.ToolMessage(string(shown), id),
		openai.ToolMessage(string(hidden), id),
		openai.ToolMessage(string(none), id),
		genai.NewPartFromFunctionResponse("rm", map[string]any{"error": err}), // want "unencodable:"
		genai.NewPartFromFunctionResponse("rm", map[string]any{"error": err.Error()}),
		genai.NewPartFromFunctionResponse("rm", map[string]any{"error": &refusal{"not_found", "no such order"}}),
		genai.NewPartFromFunctionResponse("rm", map[string]any{"error": printed{err}}),
		fantasy.ToolResultPart{ToolCallID: id, Output: fantasy.ToolResultOutputContentError{Error: err}},
	}
}

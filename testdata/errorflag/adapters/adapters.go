// Package adapters translates its own results for each provider.
package adapters

import (
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/openai/openai-go/v3"
)

type block = anthropic.ContentBlockParamUnion

type ToolResult struct {
	ToolCallID, Content string
	IsError             bool
}

func remove(id string) ToolResult {
	if err := os.Remove("a"); err != nil {
		return ToolResult{id, "cannot remove a", true}
	}
	return ToolResult{id, "removed", false}
}

func turn(id string) {
	results := []ToolResult{remove(id)}
	fixesTheFlag(results)
	fixesItTwice(results)
	carriesTheFlag(results)
	branchesOnTheFlag(results)
	bedrockSucceeds(results)
	bedrockOmits(results)
	hasNoFlag(results)
}

func fixesTheFlag(results []ToolResult) (blocks []block) {
	for _, r := range results {
		blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content, false)) // want "lost: this adapter sends every result as a success"
	}
	return blocks
}

func fixesItTwice(results []ToolResult) (blocks []block) {
	for _, r := range results {
		if len(r.Content) > 100 {
			blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content[:100], false)) // want "lost:"
		} else {
			blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content, false))
		}
	}
	return blocks
}

func carriesTheFlag(results []ToolResult) (blocks []block) {
	for _, r := range results {
		blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content, r.IsError))
	}
	return blocks
}

func branchesOnTheFlag(results []ToolResult) (blocks []block) {
	for _, r := range results {
		if r.IsError {
			blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content, true))
			continue
		}
		blocks = append(blocks, anthropic.NewToolResultBlock(r.ToolCallID, r.Content, false))
	}
	return blocks
}

func text(s string) []types.ToolResultContentBlock {
	return []types.ToolResultContentBlock{&types.ToolResultContentBlockMemberText{Value: s}}
}

func bedrockSucceeds(results []ToolResult) (blocks []types.ToolResultBlock) {
	for _, r := range results {
		blocks = append(blocks, types.ToolResultBlock{ToolUseId: &r.ToolCallID, Content: text(r.Content), Status: "success"}) // want "lost:"
	}
	return blocks
}

func bedrockOmits(results []ToolResult) (blocks []types.ToolResultBlock) {
	for _, r := range results {
		blocks = append(blocks, types.ToolResultBlock{ToolUseId: &r.ToolCallID, Content: text(r.Content)}) // want "nostatus:"
	}
	return blocks
}

func hasNoFlag(results []ToolResult) (messages []openai.ChatCompletionMessageParamUnion) {
	for _, r := range results {
		messages = append(messages, openai.ToolMessage(r.Content, r.ToolCallID))
	}
	return messages
}

// A note has no room for a flag.
type note struct{ call, body string }

func noteOf(id string) note {
	if err := os.Remove("a"); err != nil {
		return note{id, "Error: " + err.Error()}
	}
	return note{id, "removed"}
}

func sendNotes(ids []string) (blocks []block) {
	for _, id := range ids {
		n := noteOf(id)
		blocks = append(blocks, anthropic.NewToolResultBlock(n.call, n.body, false)) // want "lost:"
	}
	return blocks
}

// No failure becomes a reading.
type reading struct{ call, value string }

func sendReadings(ids []string) (blocks []block) {
	for _, id := range ids {
		r := reading{id, "21 °C"}
		blocks = append(blocks, anthropic.NewToolResultBlock(r.call, r.value, false))
	}
	return blocks
}

// An outcome keeps its failure as an error.
type outcome struct {
	call, text string
	err        error
}

func outcomeOf(id string) outcome {
	if err := os.Remove("a"); err != nil {
		return outcome{id, "cannot remove a", err}
	}
	return outcome{id, "removed", nil}
}

func sendOutcome(id string) block {
	o := outcomeOf(id)
	if o.err != nil {
		return anthropic.NewToolResultBlock(o.call, o.text, true)
	}
	return anthropic.NewToolResultBlock(o.call, o.text, false)
}

// Package variants spells the same faults, and their correct forms, in the many ways that agents are written.
package variants

import (
	"context"
	"crypto/rand"
	"fmt"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/sashabaranov/go-openai"
	"google.golang.org/genai"
)

type (
	message = openai.ChatCompletionMessage
	blocks  = []anthropic.ContentBlockParamUnion
)

type memory struct{ messages []message }

func (m *memory) add(role, text string) {
	m.messages = append(m.messages, message{Role: role, Content: text})
}

func (m *memory) keep(turn message) { m.messages = append(m.messages, turn) }

func (m *memory) answer(id, text string) {
	m.messages = append(m.messages, message{Role: openai.ChatMessageRoleTool, ToolCallID: id, Content: text})
}

func (m *memory) all() []message { return m.messages }

type agent struct {
	client *openai.Client
	memory *memory
}

func (a *agent) storesText(ctx context.Context) {
	reply, _ := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: a.memory.all()})
	turn := reply.Choices[0].Message
	a.memory.add(openai.ChatMessageRoleAssistant, turn.Content)
	for _, call := range turn.ToolCalls {
		a.memory.answer(call.ID, "ok") // want "orphan: .*without its calls"
	}
}

func (a *agent) storesNothing(ctx context.Context) {
	reply, _ := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: a.memory.all()})
	for i := 0; i < len(reply.Choices[0].Message.ToolCalls); i++ {
		a.memory.answer(reply.Choices[0].Message.ToolCalls[i].ID, "ok") // want "orphan:"
	}
}

func (a *agent) storesTurn(ctx context.Context) {
	reply, _ := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: a.memory.all()})
	turn := reply.Choices[0].Message
	a.memory.keep(turn)
	for _, call := range turn.ToolCalls {
		a.memory.answer(call.ID, "ok")
	}
}

func (a *agent) narrates(turn message) {
	a.memory.keep(turn)
	for _, call := range turn.ToolCalls {
		a.memory.add(openai.ChatMessageRoleAssistant, "Running "+call.Function.Name) // want "interleaved:"
		a.memory.answer(call.ID, "ok")
	}
}

func (a *agent) storesOnlyFinalAnswer(ctx context.Context, h []message) []message {
	for {
		reply, _ := a.client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{Messages: h})
		turn := reply.Choices[0].Message
		if len(turn.ToolCalls) == 0 {
			return append(h, turn)
		}
		var results []message
		for _, call := range turn.ToolCalls {
			results = append(results, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
		}
		h = append(h, results...) // want "orphan:"
	}
}

func setsCallsAfterwards(h []message, turn message) []message {
	h = append(h, message{Role: "assistant", Content: turn.Content})
	h[len(h)-1].ToolCalls = turn.ToolCalls
	for _, call := range turn.ToolCalls {
		h = append(h, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
	}
	return h
}

func textThenCalls(h []message, turn message) []message {
	h = append(h, message{Role: "assistant", Content: turn.Content})
	for _, call := range turn.ToolCalls {
		h = append(h, message{Role: "assistant", ToolCalls: []openai.ToolCall{call}}, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
	}
	return h
}

func replaysFirstCall(h []message, turn message) []message {
	h = append(h, message{Role: "assistant", ToolCalls: turn.ToolCalls[:1]})
	for _, call := range turn.ToolCalls {
		h = append(h, message{Role: "tool", ToolCallID: call.ID, Content: "ok"}) // want "orphan: .*some of its calls"
	}
	return h
}

func replaysSomeCalls(h []message, turn message) []message {
	var known []openai.ToolCall
	for _, call := range turn.ToolCalls {
		if call.Function.Name == "tide" {
			known = append(known, call)
		}
	}
	h = append(h, message{Role: "assistant", ToolCalls: known})
	for _, call := range turn.ToolCalls {
		h = append(h, message{Role: "tool", ToolCallID: call.ID, Content: "ok"}) // want "orphan: .*some of its calls"
	}
	return h
}

func replaysAndAnswersSomeCalls(h []message, turn message) []message {
	var known []openai.ToolCall
	for _, call := range turn.ToolCalls {
		if call.Function.Name == "tide" {
			known = append(known, call)
		}
	}
	h = append(h, message{Role: "assistant", ToolCalls: known})
	for _, call := range known {
		h = append(h, message{Role: "tool", ToolCallID: call.ID, Content: "ok"})
	}
	return h
}

func swappedFields(call openai.ToolCall, text string) message {
	return message{
		Role:       openai.ChatMessageRoleTool,
		ToolCallID: text, // want "id: .*swap them"
		Content:    call.ID,
	}
}

func freshID(call openai.ToolCall) message {
	return message{Role: "tool", ToolCallID: rand.Text(), Content: call.Function.Name} // want "id:"
}

func prefixedID(call openai.ToolCall) message {
	return message{Role: "tool", ToolCallID: "result_" + call.ID, Content: "ok"} // want "id:"
}

func idSetLater(call openai.ToolCall) message {
	m := message{Role: "tool", Content: "ok"}
	m.ToolCallID = call.ID
	return m
}

type outcome struct{ key, text string }

func keyedByName(calls []anthropic.ToolUseBlock) (results blocks) {
	var outcomes []outcome
	for _, call := range calls {
		outcomes = append(outcomes, outcome{call.Name, "ok"})
	}
	for _, o := range outcomes {
		results = append(results, anthropic.NewToolResultBlock(o.key, o.text, false)) // want "id: .*tool's name"
	}
	return results
}

func execute(id, name string) anthropic.ContentBlockParamUnion {
	text, err := fmt.Print(name)
	if err != nil {
		return anthropic.NewToolResultBlock(name, "not_found", true) // want "id: .*tool's name"
	}
	return anthropic.NewToolResultBlock(id, fmt.Sprint(text), false)
}

func throughExecute(turn *anthropic.Message) (results blocks) {
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			results = append(results, execute(block.ID, block.Name))
		}
	}
	return results
}

func resultsField(turn *anthropic.Message) (results blocks) {
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			results = append(results, anthropic.NewToolResultBlock(block.ToolUseID, "ok", false)) // want "id:"
		}
	}
	return results
}

func withHeading(results blocks) anthropic.MessageParam {
	return anthropic.NewUserMessage(append(blocks{anthropic.NewTextBlock("Results:")}, results...)...) // want "interleaved:"
}

func usesHeading(call anthropic.ToolUseBlock) anthropic.MessageParam {
	return withHeading(blocks{anthropic.NewToolResultBlock(call.ID, "ok", false)})
}

func inMessage(calls []anthropic.ToolUseBlock) anthropic.MessageParam {
	m := anthropic.NewUserMessage()
	for _, call := range calls {
		m.Content = append(m.Content, anthropic.NewTextBlock(call.Name)) // want "interleaved:"
		m.Content = append(m.Content, anthropic.NewToolResultBlock(call.ID, "ok", false))
	}
	return m
}

func geminiAside(contents []*genai.Content, reply *genai.GenerateContentResponse) []*genai.Content {
	contents = append(contents, reply.Candidates[0].Content)
	contents = append(contents, genai.NewContentFromText("Keep it short.", genai.RoleUser)) // want "interleaved:"
	var parts []*genai.Part
	for _, call := range reply.FunctionCalls() {
		parts = append(parts, genai.NewPartFromFunctionResponse(call.Name, nil))
	}
	return append(contents, &genai.Content{Role: genai.RoleUser, Parts: parts})
}

func geminiText(contents []*genai.Content, reply *genai.GenerateContentResponse) []*genai.Content {
	contents = append(contents, genai.NewContentFromText(reply.Text(), genai.RoleModel))
	var parts []*genai.Part
	for _, call := range reply.FunctionCalls() {
		parts = append(parts, genai.NewPartFromFunctionResponse(call.Name, nil))
	}
	return append(contents, &genai.Content{Role: genai.RoleUser, Parts: parts}) // want "orphan:"
}

func (a *agent) streams(ctx context.Context, h []message) []message {
	stream, _ := a.client.CreateChatCompletionStream(ctx, openai.ChatCompletionRequest{Messages: h})
	var text string
	var calls []openai.ToolCall
	for {
		chunk, err := stream.Recv()
		if err != nil {
			break
		}
		text += chunk.Choices[0].Delta.Content
		calls = append(calls, chunk.Choices[0].Delta.ToolCalls...)
	}
	h = append(h, message{Role: "assistant", Content: text})
	for _, call := range calls {
		h = append(h, message{Role: "tool", ToolCallID: call.ID, Content: "ok"}) // want "orphan:"
	}
	return h
}

func accumulates(ctx context.Context, client anthropic.Client, h []anthropic.MessageParam) []anthropic.MessageParam {
	stream := client.Messages.NewStreaming(ctx, anthropic.MessageNewParams{Messages: h})
	var turn anthropic.Message
	for stream.Next() {
		turn.Accumulate(stream.Current())
	}
	return append(h, anthropic.NewUserMessage(throughExecute(&turn)...)) // want "orphan:"
}

func accumulatesAndKeeps(ctx context.Context, client anthropic.Client, h []anthropic.MessageParam) []anthropic.MessageParam {
	stream := client.Messages.NewStreaming(ctx, anthropic.MessageNewParams{Messages: h})
	turn := anthropic.Message{}
	for stream.Next() {
		turn.Accumulate(stream.Current())
	}
	return append(h, turn.ToParam(), anthropic.NewUserMessage(throughExecute(&turn)...))
}

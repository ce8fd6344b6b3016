// Package gemini matches results to calls by name.
package gemini

import (
	"context"

	"google.golang.org/genai"
)

var declared = []*genai.FunctionDeclaration{{Name: "tide"}, {Name: "wind"}}

func names(call *genai.FunctionCall) []*genai.Part {
	return []*genai.Part{
		genai.NewPartFromFunctionResponse(call.Name, nil),
		genai.NewPartFromFunctionResponse("tide", nil),
		genai.NewPartFromFunctionResponse(call.ID, nil),                               // want "id: .*name, call.ID"
		{FunctionResponse: &genai.FunctionResponse{ID: call.ID, Response: call.Args}}, // want "id: .*no name"
	}
}

func copiedCase(call *genai.FunctionCall) *genai.Part {
	switch call.Name {
	case "tide":
		return genai.NewPartFromFunctionResponse("tide", nil)
	case "wind":
		return genai.NewPartFromFunctionResponse("tide", nil) // want "id:"
	}
	return genai.NewPartFromFunctionResponse(call.Name, nil)
}

func answer(reply *genai.GenerateContentResponse) (parts []*genai.Part) {
	for _, call := range reply.FunctionCalls() {
		parts = append(parts, genai.NewPartFromFunctionResponse(call.Name, nil))
	}
	return parts
}

func forgetsTurn(ctx context.Context, client *genai.Client, contents []*genai.Content) {
	reply, _ := client.Models.GenerateContent(ctx, "gemini", contents, nil)
	contents = append(contents, genai.NewContentFromParts(answer(reply), genai.RoleUser)) // want "orphan: .*Gemini answers"
	client.Models.GenerateContent(ctx, "gemini", contents, nil)
}

func keepsTurn(ctx context.Context, client *genai.Client, contents []*genai.Content) {
	reply, _ := client.Models.GenerateContent(ctx, "gemini", contents, nil)
	contents = append(contents, reply.Candidates[0].Content, genai.NewContentFromParts(answer(reply), genai.RoleUser))
	client.Models.GenerateContent(ctx, "gemini", contents, nil)
}

func sessionKeepsTurn(ctx context.Context, chat *genai.Chat) {
	reply, _ := chat.Send(ctx, genai.NewPartFromText("When is high water?"))
	chat.Send(ctx, answer(reply)...)
}

func joinsChunks(whole, chunk *genai.Content) {
	for _, part := range chunk.Parts {
		if part.Text != "" {
			whole.Parts = append(whole.Parts, &genai.Part{Text: part.Text})
		}
		if old := part.FunctionResponse; old != nil {
			whole.Parts = append(whole.Parts, &genai.Part{FunctionResponse: &genai.FunctionResponse{Name: old.Name, Response: old.Response}})
		}
	}
}

type logLine struct {
	Role       string `json:"role"`
	Content    string `json:"content"`
	ToolCallID string `json:"tool_call_id"`
}

func remembers(calls []*genai.FunctionCall) (lines []logLine) {
	for _, call := range calls {
		lines = append(lines, logLine{Role: "tool", Content: "ran " + call.Name})
	}
	return lines
}

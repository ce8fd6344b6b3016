// Package gemini answers a greenhouse controller's calls.
package gemini

import (
	"context"

	"google.golang.org/genai"
)

func measure(call *genai.FunctionCall) map[string]any {
	return map[string]any{"output": call.Args["bed"]}
}

func each(h []*genai.Content, reply *genai.GenerateContentResponse) []*genai.Content {
	h = append(h, reply.Candidates[0].Content)
	for _, call := range reply.FunctionCalls() {
		h = append(h, genai.NewContentFromFunctionResponse(call.Name, measure(call), genai.RoleUser)) // want "loop: .*Gemini rejects"
	}
	return h
}

func sendEach(ctx context.Context, chat *genai.Chat, reply *genai.GenerateContentResponse) error {
	for _, part := range reply.Candidates[0].Content.Parts {
		if call := part.FunctionCall; call != nil {
			response := genai.Part{FunctionResponse: &genai.FunctionResponse{Name: call.Name, Response: measure(call)}}
			if _, err := chat.SendMessage(ctx, response); err != nil { // want "send:"
				return err
			}
		}
	}
	return nil
}

func sendPerCandidate(ctx context.Context, chat *genai.Chat, reply *genai.GenerateContentResponse) error {
	for _, candidate := range reply.Candidates {
		var parts []*genai.Part
		for _, part := range candidate.Content.Parts {
			if call := part.FunctionCall; call != nil {
				parts = append(parts, genai.NewPartFromFunctionResponse(call.Name, measure(call)))
			}
		}
		if _, err := chat.Send(ctx, parts...); err != nil {
			return err
		}
	}
	return nil
}

func twoRounds(ctx context.Context, chat *genai.Chat, first *genai.FunctionCall) error {
	reply, err := chat.Send(ctx, genai.NewPartFromFunctionResponse(first.Name, measure(first)))
	if err != nil {
		return err
	}
	second := reply.FunctionCalls()[0]
	_, err = chat.Send(ctx, genai.NewPartFromFunctionResponse(second.Name, measure(second)))
	return err
}

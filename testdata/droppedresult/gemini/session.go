// Package gemini talks through a session, which remembers every call.
package gemini

import (
	"context"
	"log"

	"google.golang.org/genai"
)

type guide struct{ chat *genai.Chat }

func (g *guide) firstOnly(ctx context.Context, reply *genai.GenerateContentResponse) error {
	call := reply.FunctionCalls()[0] // want "single: .*Gemini answers"
	_, err := g.chat.Send(ctx, genai.NewPartFromFunctionResponse(call.Name, call.Args))
	return err
}

func (g *guide) lastWins(ctx context.Context, reply *genai.GenerateContentResponse) error {
	var last *genai.FunctionCall
	for _, call := range reply.FunctionCalls() {
		log.Print(call.Name)
		last = call // want "single:"
	}
	_, err := g.chat.Send(ctx, genai.NewPartFromFunctionResponse(last.Name, last.Args))
	return err
}

func (g *guide) leavesSessionWaiting(ctx context.Context, parts []*genai.Part) error {
	var results []*genai.Part
	for _, part := range parts {
		if part.Thought || part.FunctionCall == nil {
			continue
		}
		if part.FunctionCall.Name == "end_tour" {
			return nil // want "abandoned:"
		}
		results = append(results, genai.NewPartFromFunctionResponse(part.FunctionCall.Name, nil))
	}
	_, err := g.chat.Send(ctx, results...)
	return err
}

func ownSession(ctx context.Context, client *genai.Client, calls []*genai.FunctionCall) error {
	chat, err := client.Chats.Create(ctx, "gemini", nil, nil)
	if err != nil {
		return err
	}
	var results []*genai.Part
	for _, call := range calls {
		if call.Name == "end_tour" {
			return nil
		}
		results = append(results, genai.NewPartFromFunctionResponse(call.Name, nil))
	}
	_, err = chat.Send(ctx, results...)
	return err
}

func looksUpName(calls []*genai.FunctionCall, id string) *genai.Part {
	var name string
	for _, call := range calls {
		if call.ID == id {
			name = call.Name
			break
		}
	}
	return genai.NewPartFromFunctionResponse(name, nil)
}

// Package responses uses OpenAI's Responses API, whose items have two ids.
package responses

import (
	"context"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
)

type (
	item  = responses.ResponseInputItemUnionParam
	input = responses.ResponseNewParamsInputUnion
)

func output(callID, text string) item {
	out := responses.ResponseInputItemParamOfFunctionCallOutput(text)
	out.OfFunctionCallOutput.CallID = openai.String(callID)
	return out
}

func ids(call responses.ResponseFunctionToolCall) []item {
	return []item{
		output(call.CallID, "booked"),
		output(call.ID, "booked"),                                      // want "id: .*call.ID"
		responses.ResponseInputItemParamOfFunctionCallOutput("booked"), // want "id: .*no id"
	}
}

func forgetsCalls(ctx context.Context, client openai.Client, items []item) {
	for range 5 {
		reply, _ := client.Responses.New(ctx, responses.ResponseNewParams{Input: input{OfInputItemList: items}})
		for _, out := range reply.Output {
			if out.Type == "function_call" {
				items = append(items, output(out.CallID, "booked")) // want "orphan:"
			}
		}
	}
}

func replaysEachCall(ctx context.Context, client openai.Client, items []item) {
	for range 5 {
		reply, _ := client.Responses.New(ctx, responses.ResponseNewParams{Input: input{OfInputItemList: items}})
		for _, out := range reply.Output {
			if out.Type == "function_call" {
				call := out.AsFunctionCall().ToParam()
				items = append(items, item{OfFunctionCall: &call}, output(out.CallID, "booked"))
			}
		}
	}
}

func serverKeepsTurn(ctx context.Context, client openai.Client, reply *responses.Response) {
	var items []item
	for _, out := range reply.Output {
		if out.Type == "function_call" {
			items = append(items, output(out.CallID, "booked"))
		}
	}
	client.Responses.New(ctx, responses.ResponseNewParams{PreviousResponseID: openai.String(reply.ID), Input: input{OfInputItemList: items}})
}

func nobodyKeepsTurn(ctx context.Context, client openai.Client, reply *responses.Response) {
	var items []item
	for _, out := range reply.Output {
		if out.Type == "function_call" {
			items = append(items, output(out.CallID, "booked")) // want "orphan:"
		}
	}
	client.Responses.New(ctx, responses.ResponseNewParams{Input: input{OfInputItemList: items}})
}

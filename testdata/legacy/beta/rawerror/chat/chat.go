// Package chat answers calls with openai-go v1, v2 and early v3, whose Responses helper takes the call's id.
package chat

import (
	"log"
	"os"

	v1 "github.com/openai/openai-go"
	responsesV1 "github.com/openai/openai-go/responses"
	v2 "github.com/openai/openai-go/v2"
	responsesV3 "github.com/openai/openai-go/v3/responses"
)

func first(call v1.ChatCompletionMessageToolCall, path string) v1.ChatCompletionMessageParamUnion {
	if err := os.Remove(path); err != nil {
		return v1.ToolMessage(err.Error(), call.ID) // want "leak:"
	}
	return v1.ToolMessage("removed", call.ID)
}

func second(call v2.ChatCompletionMessageToolCallUnion, path string) v2.ChatCompletionMessageParamUnion {
	if err := os.Remove(path); err != nil {
		return v2.ToolMessage(err.Error(), call.ID) // want "leak:"
	}
	return v2.ToolMessage("removed", call.ID)
}

func plainOutput(call responsesV1.ResponseFunctionToolCall, path string) responsesV1.ResponseInputItemUnionParam {
	if err := os.Remove(path); err != nil {
		return responsesV1.ResponseInputItemParamOfFunctionCallOutput(call.CallID, err.Error()) // want "leak:"
	}
	return responsesV1.ResponseInputItemParamOfFunctionCallOutput(call.CallID, "removed")
}

func unionOutput(call responsesV3.ResponseFunctionToolCall, path string) responsesV3.ResponseInputItemUnionParam {
	if err := os.Remove(path); err != nil {
		return responsesV3.ResponseInputItemParamOfFunctionCallOutput(call.CallID, err.Error()) // want "leak:"
	}
	return responsesV3.ResponseInputItemParamOfFunctionCallOutput(call.CallID, "removed")
}

func logged(call v1.ChatCompletionMessageToolCall, path string) v1.ChatCompletionMessageParamUnion {
	if err := os.Remove(path); err != nil {
		log.Print(err)
		return v1.ToolMessage("not_found: no such file", call.ID)
	}
	return v1.ToolMessage("removed", call.ID)
}

// Package chat is a library desk's assistant on OpenAI's chat API.
package chat

import (
	"fmt"

	"github.com/openai/openai-go/v3"
)

type (
	history = []openai.ChatCompletionMessageParamUnion
	message = openai.ChatCompletionMessageParamUnion
	call    = openai.ChatCompletionMessageToolCallUnion
	turn    = openai.ChatCompletionMessage
)

func lookUp(c call) string { return "shelf for " + c.Function.Arguments }

func swapped(c call) message {
	return openai.ToolMessage(c.ID, lookUp(c)) // want "id: .*c.ID.*swap them"
}

func swappedVariables(c call) message {
	id, text := c.ID, lookUp(c)
	return openai.ToolMessage(id, text) // want "id: .*swap them"
}

func byName(c call) message {
	return openai.ToolMessage(lookUp(c), c.Function.Name) // want "id: .*tool's name"
}

func byReply(reply *openai.ChatCompletion) (h history) {
	for _, c := range reply.Choices[0].Message.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), reply.ID)) // want "id: .*reply.ID"
	}
	return h
}

func byPosition(t turn) (h history) {
	for i, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), fmt.Sprintf("call_%d", i))) // want "id:"
	}
	return h
}

func byConstant(c call) message {
	return openai.ToolMessage(lookUp(c), "call_0") // want "id:"
}

func alwaysTheFirst(t turn) (h history) {
	for _, c := range t.ToolCalls {
		h = append(h, openai.ToolMessage(lookUp(c), t.ToolCalls[0].ID)) // want "id:"
	}
	return h
}

func withoutID(c call) message {
	return message{OfTool: &openai.ChatCompletionToolMessageParam{ // want "id: .*no id"
		Content: openai.ChatCompletionToolMessageParamContentUnion{OfString: openai.String(lookUp(c))},
	}}
}

func swapsInside(callID, text string) message {
	return openai.ToolMessage(callID, text) // want "id: .*swap them"
}

func reply(callID, text string) message { return openai.ToolMessage(text, callID) }

func throughHelpers(c call) history {
	return history{
		swapsInside(c.ID, lookUp(c)),
		reply(c.ID, lookUp(c)),
		reply(lookUp(c), c.ID),            // want "id: .*swap them"
		reply(c.Function.Name, lookUp(c)), // want "id: .*tool's name"
	}
}

func mentionsID(c call) message { return openai.ToolMessage("no entry for "+c.ID, c.ID) }

func echoesID(c call) message { return openai.ToolMessage(c.ID, c.ID) }

func fallsBackToName(c call) message {
	id := c.ID
	if id == "" {
		id = c.Function.Name
	}
	return openai.ToolMessage(lookUp(c), id)
}

func example() history {
	asked := openai.ChatCompletionMessageFunctionToolCallParam{ID: "example_1"}
	return history{
		{OfAssistant: &openai.ChatCompletionAssistantMessageParam{ToolCalls: []openai.ChatCompletionMessageToolCallUnionParam{{OfFunction: &asked}}}},
		openai.ToolMessage("shelf 4", "example_1"),
	}
}

func renumbers(t turn) (h history) {
	for i := range t.ToolCalls {
		id := fmt.Sprint("call_", i)
		t.ToolCalls[i].ID = id
		h = append(h, openai.ToolMessage(lookUp(t.ToolCalls[i]), id))
	}
	return h
}

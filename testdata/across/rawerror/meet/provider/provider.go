package provider

import (
	"log"

	"fixtures/across/rawerror/meet/chat"
	"github.com/openai/openai-go/v3"
)

type OpenAI struct {
	History []openai.ChatCompletionMessageParamUnion
}

func (p *OpenAI) Answer(id string, o chat.Outcome) {
	log.Print(o.Trace)
	p.History = append(p.History, openai.ToolMessage(o.Body, id))
}

package main

import (
	"log"
	"os"

	"github.com/openai/openai-go/v3"
)

type agent struct {
	log []openai.ChatCompletionMessageParamUnion
}

// The error ends the program, and the history with it.
func (a *agent) step(turn openai.ChatCompletionMessage) error {
	a.log = append(a.log, turn.ToParam())
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return err
		}
		a.log = append(a.log, openai.ToolMessage("removed", call.ID))
	}
	return nil
}

func main() {
	a := new(agent)
	for range 5 {
		if err := a.step(openai.ChatCompletionMessage{}); err != nil {
			log.Fatal(err)
		}
	}
}

package main

import (
	"context"
	"log"

	"github.com/sashabaranov/go-openai"

	"fixtures/across/droppedresult/desk"
)

func answer(calls []openai.ToolCall) (results []openai.ChatCompletionMessage) {
	for _, call := range calls {
		if call.Function.Name != "remove" {
			continue // want "droppedresult/skipped:"
		}
		results = append(results, desk.Answer(call.Function.Name, "removed")) // want "turnorder/id:"
	}
	return results
}

func main() {
	d := new(desk.Desk)
	if err := d.Once(openai.ChatCompletionMessage{}); err != nil {
		log.Fatal(err)
	}
	for range 5 {
		if err := d.Step(context.Background()); err != nil {
			log.Print(err)
		}
	}
}

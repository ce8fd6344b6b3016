package main

import (
	"context"

	"fixtures/across/blindretryinjected/agent"
	"fixtures/across/blindretryinjected/model"
)

func main() {
	agent.Answer(context.Background(), new(model.Client), model.Transcript{}, "why?")
	agent.AnswerWithCare(context.Background(), new(model.Client), "why?")
}

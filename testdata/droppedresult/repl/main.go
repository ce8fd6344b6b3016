package main

import (
	"bufio"
	"context"
	"log"
	"os"

	"github.com/sashabaranov/go-openai"
)

type history = []openai.ChatCompletionMessage

var client *openai.Client

func ask(h history) openai.ChatCompletionMessage {
	reply, _ := client.CreateChatCompletion(context.Background(), openai.ChatCompletionRequest{Messages: h})
	return reply.Choices[0].Message
}

func done(call openai.ToolCall) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: call.ID, Content: "removed"}
}

type session struct{ log history }

func (s *session) add(m openai.ChatCompletionMessage) { s.log = append(s.log, m) }

func (s *session) keptByCaller() error {
	turn := ask(s.log)
	s.add(turn)
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return err // want "abandoned:"
		}
		s.add(done(call))
	}
	return nil
}

func (s *session) freshEachTime() error {
	turn := ask(s.log)
	s.add(turn)
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return err
		}
		s.add(done(call))
	}
	return nil
}

func returnsHistory(h history) (history, error) {
	turn := ask(h)
	h = append(h, turn)
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return h, err // want "abandoned:"
		}
		h = append(h, done(call))
	}
	return h, nil
}

func discardedOnError(h history) (history, error) {
	turn := ask(h)
	h = append(h, turn)
	for _, call := range turn.ToolCalls {
		if err := os.Remove(call.Function.Arguments); err != nil {
			return h, err
		}
		h = append(h, done(call))
	}
	return h, nil
}

func ownHistory() error {
	var h history
	for {
		turn := ask(h)
		h = append(h, turn)
		for _, call := range turn.ToolCalls {
			if err := os.Remove(call.Function.Arguments); err != nil {
				return err
			}
			h = append(h, done(call))
		}
	}
}

func main() {
	kept := new(session)
	var first, second history
	var err error
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch lines.Text() {
		case "kept":
			err = kept.keptByCaller()
		case "fresh":
			err = new(session).freshEachTime()
		case "returned":
			first, err = returnsHistory(first)
		case "discarded":
			longer, err := discardedOnError(second)
			if err != nil {
				continue
			}
			second = longer
		default:
			err = ownHistory()
		}
		log.Print(err)
	}
}

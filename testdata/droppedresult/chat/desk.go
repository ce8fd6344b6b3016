// Package chat is a parcel desk's assistant on OpenAI's chat API.
package chat

import (
	"context"
	"strconv"

	"github.com/openai/openai-go/v3"
)

type (
	history = []openai.ChatCompletionMessageParamUnion
	call    = openai.ChatCompletionMessageToolCallUnion
	turn    = openai.ChatCompletionMessage
)

type desk struct {
	client  openai.Client
	log     history
	tools   map[string]func(string) string
	waiting []call
	plain   bool
}

func track(c call) (string, error) { return strconv.Unquote(c.Function.Arguments) }

func neverFails(c call) (string, error) { return c.Function.Name, nil }

func (d *desk) ask(ctx context.Context, h history) error {
	_, err := d.client.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{Messages: h})
	return err
}

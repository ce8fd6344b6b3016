package model

import (
	"context"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type Client struct{ api anthropic.Client }

func (c *Client) Reply(ctx context.Context, question string) (string, error) {
	reply, err := c.api.Messages.New(ctx, anthropic.MessageNewParams{
		Messages: []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(question))},
	})
	if err != nil {
		return "", err
	}
	return reply.Content[0].Text, nil
}

type Transcript struct{}

func (Transcript) Keep(_ context.Context, reply string) error {
	return os.WriteFile("transcript", []byte(reply), 0o600)
}

package model

import (
	"context"

	"github.com/anthropics/anthropic-sdk-go"
)

type Client struct{ api anthropic.Client }

func (c *Client) Ask(ctx context.Context) (*anthropic.Message, error) {
	return c.api.Messages.New(ctx, anthropic.MessageNewParams{})
}

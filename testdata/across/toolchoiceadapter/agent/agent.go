// Package agent knows no SDK.
package agent

import (
	"context"

	"fixtures/across/toolchoiceadapter/llm"
)

type Agent struct {
	provider llm.Provider
	mode     llm.Mode
}

func New(provider llm.Provider, mode llm.Mode) *Agent { return &Agent{provider, mode} }

func (a *Agent) Run(ctx context.Context) (string, error) {
	for {
		reply, err := a.provider.Chat(ctx, llm.Request{ToolChoice: a.mode})
		if err != nil || len(reply.Calls) == 0 {
			return reply.Text, err
		}
	}
}

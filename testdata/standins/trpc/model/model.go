// Package model stands in for trpc-agent-go's package of that name.
package model

import "context"

type Role string

const (
	RoleUser      Role = "user"
	RoleAssistant Role = "assistant"
	RoleTool      Role = "tool"
)

type Message struct {
	Role                      Role
	Content, ToolID, ToolName string
	ToolCalls                 []ToolCall
}

type ToolCall struct {
	Type, ID string
	Function FunctionDefinitionParam
}

type FunctionDefinitionParam struct {
	Name      string
	Arguments []byte
}

type Request struct {
	Messages    []Message
	ExtraFields map[string]any
}

type (
	Response struct{ Choices []Choice }
	Choice   struct{ Message Message }
)

type Model interface {
	GenerateContent(ctx context.Context, request *Request) (<-chan *Response, error)
}

func NewUserMessage(content string) Message { panic("stand-in") }

func NewAssistantMessage(content string) Message { panic("stand-in") }

func NewToolMessage(toolID, toolName, content string) Message { panic("stand-in") }

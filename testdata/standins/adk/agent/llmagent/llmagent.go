// Package llmagent stands in for adk's package of that name.
package llmagent

import (
	"google.golang.org/adk/v2/agent"
	"google.golang.org/adk/v2/model"
	"google.golang.org/adk/v2/tool"
	"google.golang.org/genai"
)

type Config struct {
	Name, Description, Instruction string

	Model                 model.LLM
	GenerateContentConfig *genai.GenerateContentConfig
	Tools                 []tool.Tool

	BeforeToolCallbacks  []BeforeToolCallback
	AfterToolCallbacks   []AfterToolCallback
	OnToolErrorCallbacks []OnToolErrorCallback
}

type (
	BeforeToolCallback  func(ctx agent.Context, tool tool.Tool, args map[string]any) (map[string]any, error)
	AfterToolCallback   func(ctx agent.Context, tool tool.Tool, args, result map[string]any, err error) (map[string]any, error)
	OnToolErrorCallback func(ctx agent.Context, tool tool.Tool, args map[string]any, err error) (map[string]any, error)
)

func New(cfg Config) (agent.Agent, error) { panic("stand-in") }

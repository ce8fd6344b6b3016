// Package mcp_golang stands in for metoro's MCP library.
package mcp_golang

import "context"

type (
	TextContent  struct{ Text string }
	Content      struct{ TextContent *TextContent }
	ToolResponse struct{ Content []*Content }
)

func NewTextContent(content string) *Content { return &Content{&TextContent{content}} }

func NewToolResponse(content ...*Content) *ToolResponse { return &ToolResponse{content} }

type Server struct{}

func (*Server) RegisterTool(name, description string, handler any) error { panic("stand-in") }

type Client struct{}

func (*Client) CallTool(ctx context.Context, name string, arguments any) (*ToolResponse, error) {
	panic("stand-in")
}

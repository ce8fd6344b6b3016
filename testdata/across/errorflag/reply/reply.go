// Package reply builds results for other packages.
package reply

import "github.com/mark3labs/mcp-go/mcp"

func Text(text string) *mcp.CallToolResult { return mcp.NewToolResultText(text) }

func Refusal(text string) *mcp.CallToolResult { return mcp.NewToolResultError(text) }

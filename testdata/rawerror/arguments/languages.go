package arguments

import (
	"time"

	"github.com/mark3labs/mcp-go/mcp"
)

// OtherLanguage says "invalid duration", which is a category.
func OtherLanguage(req mcp.CallToolRequest) *mcp.CallToolResult {
	if _, err := time.ParseDuration(req.GetString("wait", "")); err != nil {
		return mcp.NewToolResultError("ungültige Dauer: " + err.Error())
	}
	if _, err := time.LoadLocation(req.GetString("zone", "")); err != nil {
		return mcp.NewToolResultError("zone: " + err.Error()) // want "uncategorised:"
	}
	return mcp.NewToolResultText("scheduled")
}

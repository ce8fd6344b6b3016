package tools

import (
	"fixtures/across/rawerror/chain/desk"
	"github.com/mark3labs/mcp-go/mcp"
)

func Cancel(d desk.Desk, req mcp.CallToolRequest) *mcp.CallToolResult {
	id, err := desk.ID(req.GetArguments())
	if err != nil {
		return mcp.NewToolResultError(err.Error())
	}
	if err := d.Cancel(id); err != nil {
		return mcp.NewToolResultError(err.Error()) // want `rawerror/leak: err from \(\*sql.DB\).Exec`
	}
	return mcp.NewToolResultText(d.Status(id)) // want "errorflag/unset:"
}

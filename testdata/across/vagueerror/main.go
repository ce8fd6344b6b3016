package main

import (
	"context"
	"log"

	"fixtures/across/vagueerror/store"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func main() {
	log.Print(store.Compact())
	mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{}, func(_ context.Context, _ *mcp.CallToolRequest, in struct{ Name string }) (*mcp.CallToolResult, any, error) {
		return nil, nil, store.Delete(in.Name) // want "rawerror/uncategorised:"
	})
}

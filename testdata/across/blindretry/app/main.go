package main

import (
	"context"
	"os"

	"fixtures/across/blindretry/again"
	"fixtures/across/blindretry/model"
	"fixtures/across/blindretry/orders"
	"github.com/anthropics/anthropic-sdk-go"
	"github.com/avast/retry-go/v4"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	ctx, client := context.Background(), new(model.Client)
	again.Thrice(func() (*anthropic.Message, error) { return client.Ask(ctx) })
	again.AtStartUp(func() error { return os.Mkdir("cache", 0o700) })
	orders.Migrate()

	call := func() error { return orders.CallTool("7") }
	again.Patiently(call)
	again.OnTimeout(call)
	again.While(orders.IsTransient, call)
	again.While(orders.IsFailure, call) // want "blindretry/ungated: CallTool"
	again.WithOptions(call, retry.RetryIf(orders.IsTransient))

	for range 3 { // want "blindretry/ungated: .*MessageService..New"
		if _, err := client.Ask(ctx); !orders.IsFailure(err) {
			break
		}
	}
	for range 3 {
		if _, err := client.Ask(ctx); !orders.IsTransient(err) {
			break
		}
	}

	server.NewMCPServer("shop", "1").AddTool(mcp.NewTool("cancel"), func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if orders.Cancel(req.GetString("id", "")) != nil {
			return mcp.NewToolResultError("conflict: the order cannot be cancelled now"), nil
		}
		return mcp.NewToolResultText("cancelled"), nil
	})
}

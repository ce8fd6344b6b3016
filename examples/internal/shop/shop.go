// Package shop is the back end that both example agents put behind a tool.
package shop

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"github.com/anthropics/anthropic-sdk-go"
)

// Tools describes OrderStatus to the model.
var Tools = []anthropic.ToolUnionParam{{OfTool: &anthropic.ToolParam{
	Name:        "order_status",
	Description: anthropic.String("Look up the status of one order."),
	InputSchema: anthropic.ToolInputSchemaParam{
		Properties: map[string]any{"id": map[string]any{"type": "string"}},
		Required:   []string{"id"},
	},
}}}

// OrderStatus reads the status of the order that the model's input names.
func OrderStatus(disk fs.FS, input json.RawMessage) (string, error) {
	var args struct {
		ID string `json:"id"`
	}
	if err := json.Unmarshal(input, &args); err != nil {
		return "", err
	}
	if !fs.ValidPath(args.ID) {
		return "", fmt.Errorf("invalid order id %q", args.ID)
	}
	status, err := fs.ReadFile(disk, path.Join("private/orders", args.ID))
	if err != nil {
		return "", fmt.Errorf("order %s: %w", args.ID, err)
	}
	return string(status), nil
}

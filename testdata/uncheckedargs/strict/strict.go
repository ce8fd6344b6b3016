// Package strict has the provider hold the model to the schema.
package strict

import (
	"encoding/json"

	"github.com/openai/openai-go/v3"
)

var weather = openai.FunctionDefinitionParam{Name: "weather", Strict: openai.Bool(true)}

func answer(call openai.ChatCompletionMessageToolCallUnion) openai.ChatCompletionMessageParamUnion {
	var args map[string]any
	_ = json.Unmarshal([]byte(call.Function.Arguments), &args)
	_ = args["days"].(int) // want "assertion: .* always panics"
	return openai.ToolMessage("sunny in "+args["city"].(string), call.ID)
}

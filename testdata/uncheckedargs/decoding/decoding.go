// Package decoding decodes the arguments of each provider's calls.
package decoding

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/cloudwego/eino/schema"
	community "github.com/liushuangls/go-anthropic/v2"
	"github.com/ollama/ollama/api"
	"github.com/openai/openai-go/v3"
	sashabaranov "github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
	"trpc.group/trpc-go/trpc-agent-go/model"
)

type target struct{ Path string }

func runTool(in target) string { return fmt.Sprint(os.Remove(in.Path) == nil) }

func claude(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var in target
	json.Unmarshal(call.Input, &in) // want "decode: the error from json.Unmarshal is discarded"
	data, _ := os.ReadFile(in.Path)
	return anthropic.NewToolResultBlock(call.ID, string(data), false)
}

func rawInput(call anthropic.ToolUseBlock) {
	var in target
	_ = json.Unmarshal([]byte(call.JSON.Input.Raw()), &in) // want "decode:"
	runTool(in)
}

func chat(call openai.ChatCompletionMessageToolCallUnion) {
	var in target
	_ = json.Unmarshal([]byte(call.Function.Arguments), &in) // want "decode:"
	runTool(in)
}

func bedrock(call types.ToolUseBlock) {
	var args map[string]any
	call.Input.UnmarshalSmithyDocument(&args) // want "decode:"
	runTool(target{args["path"].(string)})    // want "assertion:"
}

func liushuangls(call community.MessageContentToolUse) {
	var in target
	call.UnmarshalInput(&in) // want "decode:"
	runTool(in)
}

func frameworks(chain llms.ToolCall, eino schema.ToolCall, trpc model.ToolCall) {
	var a, b, c target
	json.Unmarshal([]byte(chain.FunctionCall.Arguments), &a)             // want "decode:"
	json.Unmarshal([]byte(eino.Function.Arguments), &b)                  // want "decode:"
	json.NewDecoder(bytes.NewReader(trpc.Function.Arguments)).Decode(&c) // want "decode:"
	runTool(a)
	runTool(b)
	runTool(c)
}

func ollama(call api.ToolCall) string {
	return call.Function.Arguments.ToMap()["path"].(string) // want "assertion:"
}

func ollamaByKey(call api.ToolCall) string {
	path, _ := call.Function.Arguments.Get("path")
	return path.(string) // want "assertion:"
}

func parse(call sashabaranov.ToolCall) (in target) {
	json.Unmarshal([]byte(call.Function.Arguments), &in) // want "decode:"
	return in
}

func throughAHelper(call sashabaranov.ToolCall) { runTool(parse(call)) }

func checked(call sashabaranov.ToolCall) string {
	var args map[string]any
	if err := json.Unmarshal([]byte(call.Function.Arguments), &args); err != nil {
		return "invalid_input"
	}
	return runTool(target{args["path"].(string)}) // want "assertion:"
}

func checkedInline(call anthropic.ToolUseBlock) {
	var in target
	if json.Unmarshal(call.Input, &in) == nil {
		runTool(in)
	}
}

func read(input []byte) string {
	var in target
	_ = json.Unmarshal(input, &in) // want "decode:"
	data, _ := os.ReadFile(in.Path)
	return string(data)
}

func calledByName(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(call.ID, read(call.Input), false)
}

type ToolCall struct {
	Name string
	Args map[string]any
}

func translate(call sashabaranov.ToolCall) ToolCall {
	var args map[string]any
	_ = json.Unmarshal([]byte(call.Function.Arguments), &args) // want "decode:"
	return ToolCall{call.Function.Name, args}
}

func translated(call sashabaranov.ToolCall, callTool func(map[string]any)) {
	callTool(translate(call).Args)
}

func recorded(call sashabaranov.ToolCall, trace []ToolCall) []ToolCall {
	var args map[string]any
	_ = json.Unmarshal([]byte(call.Function.Arguments), &args)
	return append(trace, ToolCall{call.Function.Name, args})
}

func replayedInALoop(call sashabaranov.ToolCall, ask func(history []any) sashabaranov.ToolCall, callTool func(string)) {
	var args any
	_ = json.Unmarshal([]byte(call.Function.Arguments), &args)
	callTool(ask([]any{map[string]any{"type": "tool_use", "input": args}}).Function.Arguments)
}

func displayed(call anthropic.ToolUseBlock) {
	var in target
	_ = json.Unmarshal(call.Input, &in)
	log.Println("removing", in.Path)
}

func replayed(call sashabaranov.ToolCall) anthropic.ContentBlockParamUnion {
	var args map[string]any
	_ = json.Unmarshal([]byte(call.Function.Arguments), &args)
	return anthropic.NewToolUseBlock(call.ID, args, call.Function.Name)
}

func decodedAgain(call anthropic.ToolUseBlock) string {
	var in, again target
	if err := json.Unmarshal(call.Input, &in); err != nil {
		return "invalid_input"
	}
	_ = json.Unmarshal(call.Input, &again)
	return runTool(again)
}

func notArguments(settings []byte) {
	var in target
	_ = json.Unmarshal(settings, &in)
	runTool(in)
}

package deciders

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/sashabaranov/go-openai"
	"google.golang.org/genai"
)

type claudeChoice = anthropic.ToolChoiceUnionParam

func bySwitch(choice string) claudeChoice {
	switch strings.ToLower(strings.TrimSpace(choice)) {
	case "required", "any":
		return claudeChoice{OfAny: &anthropic.ToolChoiceAnyParam{}}
	case "none":
		return claudeChoice{OfNone: &anthropic.ToolChoiceNoneParam{}}
	case "", "auto":
		return claudeChoice{OfAuto: &anthropic.ToolChoiceAutoParam{}}
	default:
		return anthropic.ToolChoiceParamOfTool(choice)
	}
}

func useSwitch(configured string) []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{ToolChoice: bySwitch("required")}, // want "forced:"
		{ToolChoice: bySwitch("book")},     // want "named:"
		{ToolChoice: bySwitch("auto")},
		{ToolChoice: bySwitch(configured)},
	}
}

func byBool(force bool) (r openai.ChatCompletionRequest) {
	if force {
		r.ToolChoice = "required"
	}
	return r
}

func useBool() {
	byBool(true) // want "forced: force = true forces"
	byBool(false)
	byBool(os.Getenv("FORCE_TOOLS") == "1")
}

func byNegation(allowText bool) (r openai.ChatCompletionRequest) {
	if !allowText {
		r.ToolChoice = "required"
	}
	return r
}

func useNegation() {
	byNegation(false) // want "forced:"
	byNegation(true)
}

func byEarlyReturn(requireTool bool) string {
	if !requireTool {
		return "auto"
	}
	return "required"
}

func useEarlyReturn() openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: byEarlyReturn(false)}
}

type Settings struct {
	RequireTool bool   `json:"require_tool"`
	Policy      Policy `json:"policy"`
}

type Policy int

const (
	PolicyFree Policy = iota
	PolicyMustCall
)

func bySettings(s Settings, tools []types.Tool) *types.ToolConfiguration {
	config := &types.ToolConfiguration{Tools: tools}
	if len(tools) > 0 && s.RequireTool || s.Policy == PolicyMustCall {
		config.ToolChoice = &types.ToolChoiceMemberAny{}
	}
	return config
}

func useSettings(file []byte) error {
	var loaded Settings
	if err := json.Unmarshal(file, &loaded); err != nil {
		return err
	}
	bySettings(loaded, nil)
	bySettings(Settings{RequireTool: true}, nil)      // want "forced: RequireTool: true forces"
	bySettings(Settings{Policy: PolicyMustCall}, nil) // want "forced:"
	bySettings(Settings{Policy: PolicyFree}, nil)
	return nil
}

var geminiModes = map[string]genai.FunctionCallingConfigMode{
	"auto":     genai.FunctionCallingConfigModeAuto,
	"required": genai.FunctionCallingConfigModeAny,
}

func byTable(choice string) *genai.FunctionCallingConfig {
	return &genai.FunctionCallingConfig{Mode: geminiModes[choice]}
}

func useTable() {
	byTable("required") // want "forced:"
	byTable("auto")
}

var bedrockChoices = map[string]types.ToolChoice{"auto": &types.ToolChoiceMemberAuto{}, "any": &types.ToolChoiceMemberAny{}}

func byUnusedTable(choice string) types.ToolConfiguration {
	return types.ToolConfiguration{ToolChoice: bedrockChoices[choice]}
}

func betweenProviders(in claudeChoice, other types.ToolChoice) (a, b openai.ChatCompletionRequest) {
	if in.OfAny != nil {
		a.ToolChoice = "required"
	}
	switch other.(type) {
	case *types.ToolChoiceMemberAny:
		b.ToolChoice = "required"
	}
	return a, b
}

func proxied(body map[string]any) (r openai.ChatCompletionRequest) {
	if choice, ok := body["tool_choice"].(map[string]any); ok {
		if kind, _ := choice["type"].(string); kind == "any" {
			r.ToolChoice = "required"
		}
	}
	return r
}

func byEnvironment() (r openai.ChatCompletionRequest) {
	if os.Getenv("FORCE_TOOLS") != "" {
		r.ToolChoice = "required"
	}
	return r
}

var forceFlag = flag.Bool("force", false, "make the model call a tool")

func byFlag() (r openai.ChatCompletionRequest) {
	if *forceFlag {
		r.ToolChoice = "required"
	}
	return r
}

func byMembership(choice string) (r openai.ChatCompletionRequest) {
	if slices.Contains([]string{"any", "required"}, choice) {
		r.ToolChoice = "required"
	}
	return r
}

func byName(forceTool string) (r openai.ChatCompletionRequest) {
	if forceTool != "" {
		r.ToolChoice = openai.ToolChoice{Type: "function", Function: openai.ToolFunction{Name: forceTool}}
	}
	return r
}

func useName() {
	byName("book") // want "named:"
	byName("")
	for _, declared := range []openai.FunctionDefinition{{Name: "find"}, {Name: "cancel"}} {
		byName(declared.Name)
	}
}

type Bot struct {
	forced bool
	choice string
}

type Option func(*Bot)

func WithForcedCalls() Option { return func(b *Bot) { b.forced = true } }

func WithRequiredTool() Option { return func(b *Bot) { b.choice = "required" } }

func WithChoice(choice string) Option { return func(b *Bot) { b.choice = choice } }

func NewBot(options ...Option) *Bot {
	b := &Bot{choice: "auto"}
	for _, apply := range options {
		apply(b)
	}
	return b
}

func (b *Bot) request() openai.ChatCompletionRequest {
	r := openai.ChatCompletionRequest{ToolChoice: b.choice}
	if b.forced {
		r.ToolChoice = "required"
	}
	return r
}

func useOptions() {
	NewBot(WithForcedCalls())      // want "forced:"
	NewBot(WithChoice("required")) // want "forced:"
	NewBot(WithChoice("none"))
}

package deciders

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/sashabaranov/go-openai"
)

type Config struct {
	Model      string
	ToolChoice string `yaml:"tool_choice"`
}

func DefaultConfig() Config {
	return Config{ToolChoice: "required"} // want "forced:"
}

func registerFlags(c *Config) {
	flag.StringVar(&c.ToolChoice, "tool-choice", "required", "auto, none or required") // want "forced:"
	flag.StringVar(&c.Model, "model", "any", "the model")
}

func normalise(c *Config) {
	switch c.ToolChoice {
	case "any", "force":
		c.ToolChoice = "required"
	}
}

func parse(text string) (Config, error) {
	switch text {
	case "required":
		return Config{ToolChoice: "required"}, nil
	case "auto":
		return Config{ToolChoice: "auto"}, nil
	}
	return Config{}, errors.New("unknown choice")
}

func whenUnset(c Config) openai.ChatCompletionRequest {
	if c.ToolChoice == "" {
		return openai.ChatCompletionRequest{ToolChoice: "required"} // want "forced:"
	}
	return openai.ChatCompletionRequest{ToolChoice: c.ToolChoice}
}

func unlessToldNone(choice string) types.ToolChoice {
	if choice == "none" {
		return nil
	}
	return &types.ToolChoiceMemberAny{} // want "forced:"
}

type task struct {
	hasTools, structured bool
	schema               json.RawMessage
	attempts             int
}

func whenToolsAreOn(t task) (r openai.ChatCompletionRequest) {
	if t.hasTools {
		r.Tools = []openai.Tool{{Type: "function"}}
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

func forASchema(t task) (r openai.ChatCompletionRequest) {
	if t.schema != nil {
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

func asANudge(t task) (r openai.ChatCompletionRequest) {
	if t.attempts > 1 {
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

type conversation struct{ started bool }

func (c *conversation) next() (r openai.ChatCompletionRequest) {
	if !c.started {
		r.ToolChoice = "required" // want "forced:"
	}
	c.started = true
	return r
}

type opener struct{ first bool }

func newOpener() *opener { return &opener{first: true} }

func (o *opener) next() (r openai.ChatCompletionRequest) {
	if o.first {
		r.ToolChoice = "required" // want "forced:"
		o.first = false
	}
	return r
}

func byLocalFlag(turns int) (all []openai.ChatCompletionRequest) {
	mustCall := true
	for range turns {
		choice := "auto"
		if mustCall {
			choice = "required" // want "forced:"
		}
		all, mustCall = append(all, openai.ChatCompletionRequest{ToolChoice: choice}), false
	}
	return all
}

func needsLiveData(question string) bool {
	for _, word := range []string{"today", "now"} {
		if strings.Contains(question, word) {
			return true
		}
	}
	return false
}

func requiresTool(question string) bool { return strings.Contains(question, "price") }

func byHeuristics(question string) (a, b openai.ChatCompletionRequest) {
	if needsLiveData(question) {
		a.ToolChoice = "required" // want "forced:"
	}
	if requiresTool(question) {
		b.ToolChoice = "required" // want "forced:"
	}
	return a, b
}

type Builder struct{ request openai.ChatCompletionRequest }

func (b *Builder) Choice(choice string) *Builder {
	b.request.ToolChoice = choice
	return b
}

func (b *Builder) RequireTool() *Builder {
	b.request.ToolChoice = "required" // want "forced:"
	return b
}

func useBuilder() {
	new(Builder).Choice("required") // want "forced:"
	new(Builder).RequireTool()
}

func pointer[T any](v T) *T { return &v }

type optional struct {
	Choice *string `json:"tool_choice,omitempty"`
}

func byPointers() []optional {
	return []optional{
		{Choice: pointer("required")}, // want "forced:"
		{Choice: new("required")},     // want "forced:"
		{Choice: pointer("auto")},
	}
}

type Kind string

const (
	KindAuto Kind = "auto"
	KindAny  Kind = "any"
)

var allKinds = []Kind{KindAuto, KindAny}

func (k Kind) valid() bool { return slices.Contains(allKinds, k) }

func parseKind(text string) Kind {
	for _, k := range allKinds {
		if string(k) == text {
			return k
		}
	}
	return KindAuto
}

func (k Kind) wire() string {
	switch k {
	case KindAny:
		return "required"
	default:
		return "auto"
	}
}

func byKind(k Kind) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: k.wire()}
}

func useKind(text string) {
	byKind(parseKind(text))
	byKind(KindAny) // want "forced:"
}

var stages = map[string]string{"research": "required", "write": "auto"}

func byStage(stage string) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: stages[stage]}
}

func trace(r openai.ChatCompletionRequest) {
	if r.ToolChoice == "required" {
		log.Print(map[string]any{"tool_choice": "required"})
	}
}

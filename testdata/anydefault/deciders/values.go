// Package deciders tells the code that decides on a choice from the code that carries or translates it.
package deciders

import (
	"cmp"
	"flag"
	"os"
	"strings"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/sashabaranov/go-openai"
	"google.golang.org/genai"
)

const mustCall = "required"

const unusedMode = "required"

var defaultChoice = "required" // want "forced:"

var sharedChoice = anthropic.ToolChoiceUnionParam{OfAny: &anthropic.ToolChoiceAnyParam{}} // want "forced:"

func fromConstant() openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: mustCall} // want "forced:"
}

func fromGlobals() (a, b openai.ChatCompletionRequest, c, d anthropic.MessageNewParams) {
	a.ToolChoice, b.ToolChoice = defaultChoice, defaultChoice
	c.ToolChoice, d.ToolChoice = sharedChoice, sharedChoice
	return a, b, c, d
}

func request(choice string) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: choice}
}

func callers() {
	request("required") // want "forced:"
	request("auto")
}

func strictest() string { return "required" } // want "forced:"

func fromHelper() openai.ChatCompletionRequest { return request(strictest()) }

func fallback(choice string) openai.ChatCompletionRequest {
	if choice == "" {
		choice = "required" // want "forced:"
	}
	return openai.ChatCompletionRequest{ToolChoice: choice}
}

func fallbackByOr() openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: cmp.Or(os.Getenv("TOOL_CHOICE"), "required")} // want "forced:"
}

func envOr(name, fallback string) string {
	if value := os.Getenv(name); value != "" {
		return value
	}
	return fallback
}

func fallbackByHelper() openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: envOr("TOOL_CHOICE", "required")} // want "forced:"
}

var flagged = flag.String("tool-choice", "required", "auto or required") // want "forced:"

func fallbackOfFlag() openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{ToolChoice: *flagged}
}

func whenThereAreTools(tools []openai.Tool) (r openai.ChatCompletionRequest) {
	if len(tools) > 0 {
		r.Tools, r.ToolChoice = tools, "required" // want "forced:"
	}
	return r
}

func onTheFirstTurn(turn int) (r openai.ChatCompletionRequest) {
	if turn == 0 {
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

func onAKeyword(question string) (r openai.ChatCompletionRequest) {
	if strings.Contains(question, "weather") {
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

func onARetry(retrying bool) (r openai.ChatCompletionRequest) {
	if retrying {
		r.ToolChoice = "required" // want "forced:"
	}
	return r
}

func retries(failures int) { onARetry(failures > 0) }

func byProvider(provider string) (r openai.ChatCompletionRequest) {
	switch provider {
	case "groq":
		r.ToolChoice = "required" // want "forced:"
	default:
		r.ToolChoice = "auto"
	}
	return r
}

func compareModes() (requests []anthropic.MessageNewParams) {
	for _, choice := range []anthropic.ToolChoiceUnionParam{
		{OfAuto: &anthropic.ToolChoiceAutoParam{}},
		{OfAny: &anthropic.ToolChoiceAnyParam{}}, // want "forced:"
	} {
		requests = append(requests, anthropic.MessageNewParams{ToolChoice: choice})
	}
	return requests
}

type planner struct {
	mode genai.FunctionCallingConfigMode
}

func newPlanner() *planner {
	return &planner{mode: genai.FunctionCallingConfigModeAny} // want "forced:"
}

func (p *planner) config() *genai.FunctionCallingConfig {
	return &genai.FunctionCallingConfig{Mode: p.mode}
}

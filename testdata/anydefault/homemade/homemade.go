// Package homemade has no SDK in sight.
package homemade

type Request struct {
	Prompt     string
	ToolChoice string
}

const modeAny = "any"

func plain() []Request {
	return []Request{
		{ToolChoice: "any"},      // want "forced:"
		{ToolChoice: modeAny},    // want "forced: modeAny forces"
		{ToolChoice: "Required"}, // want "forced:"
		{ToolChoice: "auto", Prompt: "any"},
	}
}

type Mode int

const (
	ModeAuto Mode = iota
	ModeAny
	ModeNone
)

type Counted struct{ ToolChoice Mode }

func counted() []Counted {
	return []Counted{
		{ToolChoice: ModeAny}, // want "forced:"
		{ToolChoice: ModeAuto},
		{ToolChoice: ModeNone},
	}
}

type ToolChoice struct{ Type, Name string }

type Structured struct{ ToolChoice *ToolChoice }

func structured() []Structured {
	return []Structured{
		{ToolChoice: &ToolChoice{Type: "any"}},                // want "forced:"
		{ToolChoice: &ToolChoice{Type: "tool", Name: "book"}}, // want "named:"
		{ToolChoice: &ToolChoice{Type: "auto"}},
	}
}

// The field's type says what it is.
type ChatOptions struct{ Choice ToolChoice }

func typed() []ChatOptions {
	return []ChatOptions{
		{Choice: ToolChoice{Type: "any"}}, // want "forced:"
		{Choice: ToolChoice{Type: "auto"}},
	}
}

type Client interface {
	Send(prompt string, choice ToolChoice) string
	Ask(prompt, toolChoice string) string
}

func passed(c Client) {
	c.Send("hello", ToolChoice{Type: "any"}) // want "forced:"
	c.Send("hello", ToolChoice{Type: "auto"})
	c.Ask("hello", "required") // want "forced:"
	c.Ask("any", "auto")
}

func describe(r Request) string {
	switch r.ToolChoice {
	case "any", "required":
		return "forced"
	}
	if r.ToolChoice == modeAny {
		return "any"
	}
	return "free"
}

type Filter struct{ Match, Choice string }

var filter = Filter{Match: "any", Choice: "required"}

type Report struct{ ToolChoice string }

func report(params Structured) Report {
	if params.ToolChoice.Type == "any" {
		return Report{ToolChoice: "required"}
	}
	return Report{ToolChoice: "auto"}
}

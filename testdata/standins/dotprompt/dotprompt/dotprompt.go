// Package dotprompt stands in for the package of that name, as far as genkit uses it.
package dotprompt

import "github.com/invopop/jsonschema"

type (
	DotpromptOptions struct {
		Helpers        map[string]any
		Partials       map[string]string
		SchemaResolver func(string) (*jsonschema.Schema, error)
	}
	Dotprompt DotpromptOptions
)

func NewDotprompt(*DotpromptOptions) *Dotprompt { panic("stand-in") }

func (*Dotprompt) Clone() *Dotprompt { panic("stand-in") }

func (*Dotprompt) Parse(string) (ParsedPrompt, error) { panic("stand-in") }

func (*Dotprompt) Compile(string, *PromptMetadata) (PromptFunction, error) { panic("stand-in") }

func (*Dotprompt) RenderMetadata(any, *PromptMetadata) (PromptMetadata, error) { panic("stand-in") }

type (
	PromptMetadata struct {
		Description, Model    string
		Tools                 []string
		Config, Metadata, Raw map[string]any
		Input, Output         PromptMetadataInput
	}
	PromptMetadataInput struct {
		Default map[string]any
		Format  string
		Schema  any
	}
	ParsedPrompt struct {
		PromptMetadata
		Template string
	}

	PromptFunction func(*DataArgument, *PromptMetadata) (struct{ Messages []Message }, error)
	DataArgument   struct{ Input, Context map[string]any }
	Message        struct {
		Role    string
		Content []Part
	}

	Part      any
	TextPart  struct{ Text string }
	MediaPart struct {
		Media struct{ ContentType, URL string }
	}
)

package sdk

import "regexp"

// refusingModels answer a forced or named tool choice with a 400, whatever their thinking setting.
// Later models are not assumed to: claude-haiku-5-5 accepts one.
var refusingModels = map[string]bool{
	"claude-mythos-preview": true,
	"claude-mythos-5-1":     true,
	"claude-mythos-5-2":     true,
	"claude-fable-5-1":      true,
	"claude-fable-5-2":      true,
	"claude-opus-5-5":       true,
	"claude-sonnet-5-5":     true,
}

// modelID sets a model's name apart from Bedrock's region and vendor or a resource path before it,
// and from a date or version after it.
var modelID = regexp.MustCompile(`^(?:.*[./])?(claude-[a-z0-9-]+?)(?:[-@](?:\d{8}|latest|default))?(?:-v\d+(?::\d+)?)?$`)

// RefusesForcing reports whether a model id, in Anthropic's, Bedrock's or Vertex's spelling,
// is known to reject a forced tool choice.
func RefusesForcing(id string) bool {
	parts := modelID.FindStringSubmatch(id)
	return parts != nil && refusingModels[parts[1]]
}

var openAIModel = regexp.MustCompile(`^(?:gpt-\d|o\d(?:-|$))`)

// ProtocolOfModel returns the protocol in which a model is asked, or nil if others serve it too.
func ProtocolOfModel(id string) *Protocol {
	if openAIModel.MatchString(id) {
		return OpenAIChat
	}
	return nil
}

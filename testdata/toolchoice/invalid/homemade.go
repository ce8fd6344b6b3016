package invalid

// ToolChoice has no tags, but the shape of Anthropic's.
type ToolChoice struct {
	Type, Name             string
	DisableParallelToolUse bool
}

type Request struct{ ToolChoice ToolChoice }

func shaped() []Request {
	return []Request{
		{ToolChoice: ToolChoice{Type: "disable_parallel_tool_use"}},          // want "invalid:"
		{ToolChoice: ToolChoice{Type: "none", DisableParallelToolUse: true}}, // want "invalid:"
		{ToolChoice: ToolChoice{Type: "tool"}},                               // want "invalid:"
		{ToolChoice: ToolChoice{Type: "tool", Name: "book"}},
		{ToolChoice: ToolChoice{Type: "any", DisableParallelToolUse: true}},
	}
}

type Job struct{ ToolChoice string }

// A project may have words of its own.
func vocabulary() []Job {
	return []Job{
		{ToolChoice: "smart"},
		{ToolChoice: "book"},
		{ToolChoice: "disable_parallel_tool_use"}, // want "invalid:"
	}
}

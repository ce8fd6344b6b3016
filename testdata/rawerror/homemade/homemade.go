// Package homemade has no SDK in sight, only types that say what they are.
package homemade

type Tool interface {
	Run(input string) (string, error)
}

type Block struct {
	ToolUseID string
	Content   string
}

func Answer(t Tool, id, input string) Block {
	out, err := t.Run(input)
	if err != nil {
		return Block{id, "failed: " + err.Error()} // want "leak:"
	}
	return Block{id, out}
}

type Reply struct {
	ToolCallID string
	Content    string
	Trace      string
}

func Assign(t Tool, id, input string) *Reply {
	r := &Reply{ToolCallID: id}
	out, err := t.Run(input)
	r.Content = out
	if err != nil {
		r.Content = err.Error() // want "leak:"
	}
	return r
}

func Traced(t Tool, id, input string) *Reply {
	out, err := t.Run(input)
	if err != nil {
		return &Reply{ToolCallID: id, Content: "transient_failure: try again", Trace: err.Error()}
	}
	return &Reply{ToolCallID: id, Content: out}
}

type ToolResult struct{ Text string }

func Named(t Tool, input string) ToolResult {
	out, err := t.Run(input)
	if err != nil {
		out = err.Error() // want "leak:"
	}
	return ToolResult{Text: out}
}

type BuildResult struct {
	Content string
	IsError bool
}

func Build(compile func() error) BuildResult {
	if err := compile(); err != nil {
		return BuildResult{Content: err.Error(), IsError: true}
	}
	return BuildResult{}
}

type Comment struct{ UserID, Content string }

func Complain(user string, err error) Comment {
	return Comment{UserID: user, Content: err.Error()}
}

type AuditEntry struct{ ToolCallID, Problem string }

func Audit(id string, err error) AuditEntry {
	return AuditEntry{ToolCallID: id, Problem: err.Error()}
}

// Package firsttry is what someone types to see whether the linter works: no imports at all.
package firsttry

type ToolResult struct {
	Content string
	IsError bool
}

func Bad(run func() (string, error)) ToolResult {
	out, err := run()
	if err != nil {
		return ToolResult{Content: err.Error(), IsError: true} // want "leak:"
	}
	return ToolResult{Content: out}
}

func Good(run func() (string, error)) ToolResult {
	out, err := run()
	if err != nil {
		println(err.Error())
		return ToolResult{Content: "transient_failure: try again in a minute", IsError: true}
	}
	return ToolResult{Content: out}
}

package claude

import "github.com/anthropics/anthropic-sdk-go"

func atLastIndex(h history, calls []anthropic.ToolUseBlock) history {
	var results []anthropic.ContentBlockParamUnion
	for i, call := range calls {
		results = append(results, result(call))
		if i == len(calls)-1 {
			h = append(h, anthropic.NewUserMessage(results...))
		}
	}
	return h
}

func joinedAtLastIndex(h history, calls []anthropic.ToolUseBlock) history {
	var results []anthropic.ContentBlockParamUnion
	for i, call := range calls {
		if i == len(calls)-1 {
			h = append(h, anthropic.NewUserMessage(append(results, result(call))...))
		} else {
			results = append(results, result(call))
		}
	}
	return h
}

func (d *desk) untilLastIndex(calls []anthropic.ToolUseBlock) {
	var results []anthropic.ContentBlockParamUnion
	last := len(calls) - 1
	for i, call := range calls {
		if i < last {
			results = append(results, result(call))
			continue
		}
		results = append(results, result(call))
		d.say(results...)
	}
}

func countedToTheEnd(h history, calls []anthropic.ToolUseBlock) history {
	var results []anthropic.ContentBlockParamUnion
	for i := 0; i < len(calls); i++ {
		if len(calls) == i+1 {
			h = append(h, anthropic.NewUserMessage(append(results, result(calls[i]))...))
		} else {
			results = append(results, result(calls[i]))
		}
	}
	return h
}

func allButTheLast(h history, calls []anthropic.ToolUseBlock) history {
	for i, call := range calls {
		if i != len(calls)-1 {
			h = append(h, anthropic.NewUserMessage(result(call))) // want "loop:"
		}
	}
	return h
}

func theLastTwo(h history, calls []anthropic.ToolUseBlock) history {
	for i, call := range calls {
		if i >= len(calls)-2 {
			h = append(h, anthropic.NewUserMessage(result(call))) // want "loop:"
		}
	}
	return h
}

func lastOfAnotherList(h history, calls []anthropic.ToolUseBlock, free []string) history {
	for i, call := range calls {
		if i >= len(free)-1 {
			h = append(h, anthropic.NewUserMessage(result(call))) // want "loop:"
		}
	}
	return h
}

func lastApart(h history, calls []anthropic.ToolUseBlock) history {
	for i, call := range calls {
		if i == len(calls)-1 {
			h = append(h, anthropic.NewUserMessage(result(call), anthropic.NewTextBlock("That is all."))) // want "loop:"
		} else {
			h = append(h, anthropic.NewUserMessage(result(call))) // want "loop:"
		}
	}
	return h
}

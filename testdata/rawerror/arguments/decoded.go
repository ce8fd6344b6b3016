package arguments

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/anthropics/anthropic-sdk-go"
)

func Decoded(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var s search
	if err := json.Unmarshal(call.Input, &s); err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true) // want "uncategorised:"
	}
	return anthropic.NewToolResultBlock(call.ID, s.Query, false)
}

func DecodedCured(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	var s search
	if err := json.NewDecoder(bytes.NewReader(call.Input)).Decode(&s); err != nil {
		return anthropic.NewToolResultBlock(call.ID, fmt.Sprintf("invalid arguments: %v", err), true)
	}
	return anthropic.NewToolResultBlock(call.ID, s.Query, false)
}

func decode[T any](raw json.RawMessage) (T, error) {
	var v T
	if err := json.Unmarshal(raw, &v); err != nil {
		return v, fmt.Errorf("invalid arguments: %w", err)
	}
	return v, nil
}

func CuredInWrapper(call anthropic.ToolUseBlock) anthropic.ContentBlockParamUnion {
	s, err := decode[search](call.Input)
	if err != nil {
		return anthropic.NewToolResultBlock(call.ID, err.Error(), true)
	}
	return anthropic.NewToolResultBlock(call.ID, s.Query, false)
}

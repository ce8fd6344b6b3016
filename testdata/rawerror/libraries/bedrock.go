package libraries

import (
	"os"

	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/document"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
)

func Bedrock(id, path string) []any {
	err := os.Remove(path)
	return []any{
		types.ToolResultBlock{ToolUseId: &id, Status: types.ToolResultStatusError, Content: []types.ToolResultContentBlock{
			&types.ToolResultContentBlockMemberText{Value: err.Error()},                                                  // want "leak:"
			&types.ToolResultContentBlockMemberJson{Value: document.NewLazyDocument(map[string]any{"why": err.Error()})}, // want "leak:"
			&types.ToolResultContentBlockMemberText{Value: denied},
		}},
		&types.ContentBlockMemberText{Value: err.Error()},
	}
}

package forcedloop

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
)

type BadPatrol struct {
	Client *bedrockruntime.Client
	Model  string
	kit    *types.ToolConfiguration
}

func (p *BadPatrol) Equip(tools []types.Tool) {
	p.kit = &types.ToolConfiguration{
		Tools:      tools,
		ToolChoice: &types.ToolChoiceMemberAny{}, // want "anydefault/forced:" "toolchoice/endless:"
	}
}

// Run succeeds only on a turn without calls, which the stored choice rules out.
func (p *BadPatrol) Run(ctx context.Context, history []types.Message) (types.Message, error) {
	for range 12 {
		out, err := p.Client.Converse(ctx, &bedrockruntime.ConverseInput{ModelId: &p.Model, Messages: history, ToolConfig: p.kit})
		if err != nil {
			return types.Message{}, err
		}
		turn, ok := out.Output.(*types.ConverseOutputMemberMessage)
		if !ok {
			return types.Message{}, errNoMessage
		}
		results := survey(turn.Value)
		if len(results) == 0 {
			return turn.Value, nil
		}
		history = append(history, turn.Value, types.Message{Role: types.ConversationRoleUser, Content: results})
	}
	return types.Message{}, errTooLong
}

package bedrocksplit

import "github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"

// LowerBad maps entries to messages one for one, so two outcomes become two messages.
func LowerBad(entries []Entry) []types.Message {
	var msgs []types.Message
	for _, e := range entries {
		switch e.Kind {
		case Passenger:
			msgs = append(msgs, spoken(types.ConversationRoleUser, e))
		case Clerk:
			msgs = append(msgs, spoken(types.ConversationRoleAssistant, e))
		case Outcome:
			msgs = append(msgs, types.Message{Role: types.ConversationRoleUser, Content: []types.ContentBlock{outcome(e)}}) // want "splitresults/converter:"
		}
	}
	return msgs
}

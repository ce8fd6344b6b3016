package errorvalue

import "google.golang.org/genai"

// AnswerBad stores the error value itself. It has no exported field, so the
// model reads {"error":{}} and none of the text.
func AnswerBad(call *genai.FunctionCall) *genai.Part {
	reply := &genai.FunctionResponse{ID: call.ID, Name: call.Name}
	feed, err := ration(call)
	if err != nil {
		reply.Response = map[string]any{"error": err} // want "vagueerror/unencodable:"
	} else {
		reply.Response = map[string]any{"output": feed}
	}
	return &genai.Part{FunctionResponse: reply}
}

package endless

import (
	"context"
	"encoding/json"
	"log"

	"charm.land/fantasy"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/schema"
	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	legacy "github.com/google/generative-ai-go/genai"
	oai "github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/responses"
	"github.com/sashabaranov/go-openai"
	"github.com/tmc/langchaingo/llms"
	"google.golang.org/genai"
)

func byFinishReason(ctx context.Context, client *openai.Client) (string, error) {
	request := openai.ChatCompletionRequest{ToolChoice: "required"} // want "endless:"
	for turns := 0; ; turns++ {
		if turns >= 8 {
			return "I gave up.", nil
		}
		reply, err := client.CreateChatCompletion(ctx, request)
		if err != nil {
			log.Print(err)
			return "", err
		}
		if len(reply.Choices) == 0 {
			return "", nil
		}
		if first := reply.Choices[0]; first.FinishReason == openai.FinishReasonStop || len(first.Message.ToolCalls) == 0 {
			return first.Message.Content, nil
		}
	}
}

// OpenAI ends a turn that is forced by name with "stop".
func namedStops(ctx context.Context, client *openai.Client) error {
	for {
		reply, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{ToolChoice: openai.ToolChoice{Type: "function", Function: openai.ToolFunction{Name: "book"}}})
		if err != nil || reply.Choices[0].FinishReason == openai.FinishReasonStop {
			return err
		}
	}
}

func byContinue(ctx context.Context, client *openai.Client) (string, error) {
	for range 8 {
		reply, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{ToolChoice: "required"}) // want "endless:"
		if err != nil {
			return "", err
		}
		turn := reply.Choices[0].Message
		if len(turn.ToolCalls) > 0 {
			continue
		}
		return turn.Content, nil
	}
	return "", errTooLong
}

func untilValid(ctx context.Context, client *openai.Client) (out map[string]any, err error) {
	for range 3 {
		reply, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{ToolChoice: "required"})
		if err != nil {
			return nil, err
		}
		calls := reply.Choices[0].Message.ToolCalls
		if len(calls) == 0 {
			break
		}
		if err := json.Unmarshal([]byte(calls[0].Function.Arguments), &out); err == nil {
			return out, nil
		}
	}
	return nil, errTooLong
}

func step(ctx context.Context, client *openai.Client) (done bool, err error) {
	reply, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{ToolChoice: "required"}) // want "endless:"
	if err != nil {
		return false, err
	}
	return len(reply.Choices[0].Message.ToolCalls) == 0, nil
}

func bySteps(ctx context.Context, client *openai.Client) (err error) {
	for done := false; !done; {
		if done, err = step(ctx, client); err != nil {
			return err
		}
	}
	return nil
}

func ask(ctx context.Context, client *openai.Client, force bool) (openai.ChatCompletionResponse, error) {
	var request openai.ChatCompletionRequest
	if force {
		request.ToolChoice = "required"
	}
	return client.CreateChatCompletion(ctx, request)
}

func byOption(ctx context.Context, client *openai.Client) error {
	for {
		reply, err := ask(ctx, client, true) // want "endless:"
		if err != nil || len(reply.Choices[0].Message.ToolCalls) == 0 {
			return err
		}
	}
}

func byOptionOnce(ctx context.Context, client *openai.Client) error {
	for turn := 0; ; turn++ {
		reply, err := ask(ctx, client, turn == 0)
		if err != nil || len(reply.Choices[0].Message.ToolCalls) == 0 {
			return err
		}
	}
}

func byOptionCleared(ctx context.Context, client *openai.Client) error {
	for force := true; ; force = false {
		reply, err := ask(ctx, client, force)
		if err != nil || len(reply.Choices[0].Message.ToolCalls) == 0 {
			return err
		}
	}
}

func choiceFor(turn int) string {
	if turn == 0 {
		return "required"
	}
	return "auto"
}

func byHelperOnce(ctx context.Context, client *openai.Client) error {
	for turn := 0; ; turn++ {
		reply, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{ToolChoice: choiceFor(turn)})
		if err != nil || len(reply.Choices[0].Message.ToolCalls) == 0 {
			return err
		}
	}
}

func byItems(ctx context.Context, client oai.Client) (string, error) {
	for {
		reply, err := client.Responses.New(ctx, responses.ResponseNewParams{
			ToolChoice: responses.ResponseNewParamsToolChoiceUnion{OfToolChoiceMode: oai.Opt(responses.ToolChoiceOptionsRequired)}, // want "endless:"
		})
		if err != nil {
			return "", err
		}
		var calls []responses.ResponseFunctionToolCall
		for _, item := range reply.Output {
			if item.Type == "function_call" {
				calls = append(calls, item.AsFunctionCall())
			}
		}
		if len(calls) == 0 {
			return reply.OutputText(), nil
		}
	}
}

func gemini(ctx context.Context, client *genai.Client) (string, error) {
	config := &genai.GenerateContentConfig{ToolConfig: &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}}} // want "endless:"
	for {
		reply, err := client.Models.GenerateContent(ctx, "gemini-2.5-pro", nil, config)
		if err != nil {
			return "", err
		}
		if len(reply.FunctionCalls()) == 0 {
			return reply.Text(), nil
		}
	}
}

func geminiRelaxed(ctx context.Context, client *genai.Client) (string, error) {
	config := &genai.GenerateContentConfig{ToolConfig: &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}}}
	for {
		reply, err := client.Models.GenerateContent(ctx, "gemini-2.5-pro", nil, config)
		if err != nil {
			return "", err
		}
		if len(reply.FunctionCalls()) == 0 {
			return reply.Text(), nil
		}
		config.ToolConfig.FunctionCallingConfig.Mode = genai.FunctionCallingConfigModeAuto
	}
}

func geminiChat(ctx context.Context, client *genai.Client) (string, error) {
	config := &genai.GenerateContentConfig{ToolConfig: &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}}} // want "endless:"
	chat, err := client.Chats.Create(ctx, "gemini-2.5-pro", config, nil)
	if err != nil {
		return "", err
	}
	for {
		reply, err := chat.Send(ctx)
		if err != nil {
			return "", err
		}
		call := reply.Candidates[0].Content.Parts[0].FunctionCall
		if call == nil {
			return reply.Text(), nil
		}
	}
}

func olderGemini(ctx context.Context, client *legacy.Client) error {
	m := client.GenerativeModel("gemini-2.5-pro")
	m.ToolConfig = &legacy.ToolConfig{FunctionCallingConfig: &legacy.FunctionCallingConfig{Mode: legacy.FunctionCallingAny}} // want "endless:"
	session := m.StartChat()
	for {
		reply, err := session.SendMessage(ctx)
		if err != nil {
			return err
		}
		if _, ok := reply.Candidates[0].Content.Parts[0].(legacy.FunctionCall); !ok {
			return nil
		}
	}
}

func langchain(ctx context.Context, m llms.Model) error {
	for {
		reply, err := m.GenerateContent(ctx, nil, llms.WithToolChoice("required")) // want "endless:"
		if err != nil || len(reply.Choices[0].ToolCalls) == 0 {
			return err
		}
	}
}

func langchainOnce(ctx context.Context, m llms.Model) error {
	for turn := 0; ; turn++ {
		var options []llms.CallOption
		if turn == 0 {
			options = append(options, llms.WithToolChoice("required"))
		}
		reply, err := m.GenerateContent(ctx, nil, options...)
		if err != nil || len(reply.Choices[0].ToolCalls) == 0 {
			return err
		}
	}
}

func eino(ctx context.Context, m model.BaseChatModel) error {
	for {
		reply, err := m.Generate(ctx, nil, model.WithToolChoice(schema.ToolChoiceForced)) // want "endless:"
		if err != nil || len(reply.ToolCalls) == 0 {
			return err
		}
	}
}

func firebase(ctx context.Context, g *genkit.Genkit) (*ai.ModelResponse, error) {
	return genkit.Generate(ctx, g, ai.WithToolChoice(ai.ToolChoiceRequired)) // want "endless:"
}

func firebaseOnce(ctx context.Context, g *genkit.Genkit) (*ai.ModelResponse, error) {
	return genkit.Generate(ctx, g, ai.WithToolChoice(ai.ToolChoiceRequired), ai.WithReturnToolRequests(true))
}

func charm(ctx context.Context, m fantasy.LanguageModel) (*fantasy.AgentResult, error) {
	return fantasy.NewAgent(m, fantasy.WithToolChoice(fantasy.ToolChoiceRequired)).Generate(ctx, fantasy.AgentCall{}) // want "endless:"
}

func charmStops(ctx context.Context, m fantasy.LanguageModel) (*fantasy.AgentResult, error) {
	agent := fantasy.NewAgent(m, fantasy.WithToolChoice(fantasy.ToolChoiceRequired), fantasy.WithStopConditions(fantasy.HasToolCall("finish")))
	return agent.Generate(ctx, fantasy.AgentCall{})
}

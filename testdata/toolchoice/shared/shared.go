// Package shared has loops and builders that serve several callers, and state that outlives a request.
package shared

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/openai/openai-go/v3"
	"google.golang.org/genai"
)

type choice = anthropic.ToolChoiceUnionParam

func hasCalls(reply *anthropic.Message) bool {
	return slices.ContainsFunc(reply.Content, func(block anthropic.ContentBlockUnion) bool { return block.Type == "tool_use" })
}

func loop(ctx context.Context, client anthropic.Client, c choice) error {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: c})
		if err != nil || !hasCalls(reply) {
			return err
		}
	}
}

func loops(ctx context.Context, client anthropic.Client) {
	loop(ctx, client, choice{OfAny: &anthropic.ToolChoiceAnyParam{}}) // want "endless:"
	loop(ctx, client, choice{OfAuto: &anthropic.ToolChoiceAutoParam{}})
}

type librarian struct {
	client anthropic.Client
	params anthropic.MessageNewParams
}

func newLibrarian() *librarian {
	return &librarian{params: anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}} // want "endless:"
}

func (l *librarian) run(ctx context.Context) error {
	for {
		reply, err := l.client.Messages.New(ctx, l.params)
		if err != nil || reply.StopReason == "end_turn" {
			return err
		}
		l.params.Messages = append(l.params.Messages, reply.ToParam())
	}
}

type archivist struct {
	client anthropic.Client
	params anthropic.MessageNewParams
}

func newArchivist() *archivist {
	return &archivist{params: anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}}
}

func (a *archivist) relax() { a.params.ToolChoice = choice{} }

func (a *archivist) run(ctx context.Context) error {
	for {
		reply, err := a.client.Messages.New(ctx, a.params)
		if err != nil || reply.StopReason == "end_turn" {
			return err
		}
		a.relax()
	}
}

type counter struct {
	client anthropic.Client
	turn   int
}

func (c *counter) run(ctx context.Context) error {
	for {
		var params anthropic.MessageNewParams
		if c.turn == 0 {
			params.ToolChoice = choice{OfAny: &anthropic.ToolChoiceAnyParam{}}
		}
		c.turn++
		reply, err := c.client.Messages.New(ctx, params)
		if err != nil || !hasCalls(reply) {
			return err
		}
	}
}

func classify(ctx context.Context, client anthropic.Client) (*anthropic.Message, error) {
	return client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("label")})
}

// The forced requests are made on the side: one by a tool, one to screen the reply.
func withSideRequests(ctx context.Context, client anthropic.Client) error {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{})
		if err != nil {
			return err
		}
		classify(ctx, client)
		if reply.StopReason != anthropic.StopReasonToolUse {
			return nil
		}
		for range reply.Content {
			classify(ctx, client)
		}
	}
}

func labelsTheAnswer(ctx context.Context, client anthropic.Client) (*anthropic.Message, error) {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{})
		if err != nil {
			return nil, err
		}
		if !hasCalls(reply) {
			if label, err := classify(ctx, client); err == nil {
				return label, nil
			}
			return reply, nil
		}
	}
}

func closesOnTheLastTurn(ctx context.Context, client anthropic.Client) error {
	for turn := range 8 {
		params := anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}
		if turn == 7 {
			params.ToolChoice = choice{OfNone: &anthropic.ToolChoiceNoneParam{}}
		}
		reply, err := client.Messages.New(ctx, params)
		if err != nil || !hasCalls(reply) {
			return err
		}
	}
	return nil
}

func forcedAfterTheLoop(ctx context.Context, client anthropic.Client) (*anthropic.Message, error) {
	var params anthropic.MessageNewParams
	for {
		reply, err := client.Messages.New(ctx, params)
		if err != nil {
			return nil, err
		}
		if !hasCalls(reply) {
			break
		}
	}
	params.ToolChoice = anthropic.ToolChoiceParamOfTool("summary")
	return client.Messages.New(ctx, params)
}

func forcedBeforeTheLoop(ctx context.Context, client anthropic.Client) error {
	params := anthropic.MessageNewParams{ToolChoice: anthropic.ToolChoiceParamOfTool("plan")}
	client.Messages.New(ctx, params)
	params.ToolChoice = choice{}
	for {
		reply, err := client.Messages.New(ctx, params)
		if err != nil || !hasCalls(reply) {
			return err
		}
	}
}

func newParams(history []anthropic.MessageParam, tools []anthropic.ToolUnionParam) anthropic.MessageNewParams {
	params := anthropic.MessageNewParams{Messages: history}
	if len(tools) > 0 {
		params.Tools = tools
		params.ToolChoice = choice{OfAny: &anthropic.ToolChoiceAnyParam{}} // want "endless:"
	}
	return params
}

func retried(ctx context.Context, client anthropic.Client, tools []anthropic.ToolUnionParam) (reply *anthropic.Message, err error) {
	for range 3 {
		if reply, err = client.Messages.New(ctx, newParams(nil, tools)); err == nil {
			break
		}
	}
	return reply, err
}

func usesOf(reply *anthropic.Message) (text string, uses []anthropic.ToolUseBlock) {
	for _, block := range reply.Content {
		switch block.Type {
		case "text":
			text += block.Text
		case "tool_use":
			uses = append(uses, block.AsToolUse())
		}
	}
	return text, uses
}

func throughRetries(ctx context.Context, client anthropic.Client, tools []anthropic.ToolUnionParam) (string, error) {
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		default:
		}
		reply, err := retried(ctx, client, tools)
		if err != nil {
			return "", err
		}
		if text, uses := usesOf(reply); len(uses) == 0 {
			return text, nil
		}
	}
}

func labelled(client anthropic.Client, input *bufio.Scanner) {
	for input.Scan() {
	turns:
		for {
			reply, err := client.Messages.New(context.TODO(), anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
			if err != nil {
				fmt.Println("error:", err)
				break
			}
			switch reply.StopReason {
			case "tool_use":
				continue
			default:
				break turns
			}
		}
	}
}

func firstUse(reply *anthropic.Message) (anthropic.ToolUseBlock, bool) {
	for _, block := range reply.Content {
		if use, ok := block.AsAny().(anthropic.ToolUseBlock); ok {
			return use, true
		}
	}
	return anthropic.ToolUseBlock{}, false
}

func byFirstUse(ctx context.Context, client anthropic.Client) error {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		if err != nil {
			return err
		}
		if _, ok := firstUse(reply); !ok {
			return nil
		}
	}
}

func byDeadline(ctx context.Context, client anthropic.Client, deadline time.Time) error {
	for ctx.Err() == nil && time.Now().Before(deadline) {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		if err != nil || reply == nil || reply.StopReason != "tool_use" {
			return err
		}
	}
	return nil
}

func untilSubmitted(ctx context.Context, client anthropic.Client) error {
	for done := false; !done; {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}})
		if err != nil {
			return err
		}
		_, uses := usesOf(reply)
		done = len(uses) == 0
		for _, use := range uses {
			if use.Name == "submit" {
				done = true
			}
		}
	}
	return nil
}

// The call of "answer" gets no result, so the list of results is empty after it.
func answerIsATool(ctx context.Context, client anthropic.Client) (answer json.RawMessage, err error) {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}})
		if err != nil {
			return nil, err
		}
		var results []anthropic.ContentBlockParamUnion
		_, uses := usesOf(reply)
		for _, use := range uses {
			if use.Name == "answer" {
				answer = use.Input
				continue
			}
			results = append(results, anthropic.NewToolResultBlock(use.ID, "done", false))
		}
		if len(results) == 0 {
			return answer, nil
		}
	}
}

func resultsByName(ctx context.Context, client anthropic.Client) error {
	for {
		reply, err := client.Messages.New(ctx, anthropic.MessageNewParams{ToolChoice: choice{OfAny: &anthropic.ToolChoiceAnyParam{}}}) // want "endless:"
		if err != nil {
			return err
		}
		var results []anthropic.ContentBlockParamUnion
		_, uses := usesOf(reply)
		for _, use := range uses {
			if use.Name != "search" {
				results = append(results, anthropic.NewToolResultBlock(use.ID, "not_found: no such tool", true))
				continue
			}
			results = append(results, anthropic.NewToolResultBlock(use.ID, "done", false))
		}
		if len(results) == 0 {
			return nil
		}
	}
}

func runner(client anthropic.Client, c anthropic.BetaToolChoiceUnionParam) *anthropic.BetaToolRunner {
	return client.Beta.Messages.NewToolRunner(nil, anthropic.BetaToolRunnerParams{BetaMessageNewParams: anthropic.BetaMessageNewParams{ToolChoice: c}})
}

func allTurns(ctx context.Context, client anthropic.Client) error {
	for message, err := range runner(client, anthropic.BetaToolChoiceParamOfTool("search")).All(ctx) { // want "endless:"
		if err != nil {
			return err
		}
		fmt.Println(message.ID)
	}
	return nil
}

func someTurns(ctx context.Context, client anthropic.Client) error {
	for message, err := range runner(client, anthropic.BetaToolChoiceParamOfTool("search")).All(ctx) {
		if err != nil || message.Content[0].Name == "search" {
			return err
		}
	}
	return nil
}

func turnByTurn(ctx context.Context, client anthropic.Client) error {
	r := runner(client, anthropic.BetaToolChoiceParamOfTool("search")) // want "endless:"
	for {
		if message, err := r.NextMessage(ctx); err != nil || message == nil {
			return err
		}
	}
}

type helpdesk struct {
	chat *genai.Chat
}

func openHelpdesk(ctx context.Context, client *genai.Client) (*helpdesk, error) {
	config := new(genai.GenerateContentConfig)
	config.ToolConfig = &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}} // want "endless:"
	chat, err := client.Chats.Create(ctx, "gemini-2.5-pro", config, nil)
	return &helpdesk{chat}, err
}

func (h *helpdesk) run(ctx context.Context) error {
	for {
		reply, err := h.chat.Send(ctx)
		if err != nil {
			return err
		}
		var answers []*genai.Part
		for _, part := range reply.Candidates[0].Content.Parts {
			if part.FunctionCall == nil {
				continue
			}
			answers = append(answers, genai.NewPartFromFunctionResponse(part.FunctionCall.Name, nil))
		}
		if answers == nil {
			return nil
		}
	}
}

func bedrock(ctx context.Context, client *bedrockruntime.Client) error {
	input := &bedrockruntime.ConverseInput{ToolConfig: &types.ToolConfiguration{}}
	input.ToolConfig.ToolChoice = &types.ToolChoiceMemberAny{} // want "endless:"
	for {
		out, err := client.Converse(ctx, input)
		if err != nil {
			return err
		}
		if _, ok := out.Output.(*types.ConverseOutputMemberMessage); !ok {
			return nil
		}
		if out.StopReason != types.StopReasonToolUse {
			return nil
		}
	}
}

func chatStream(ctx context.Context, client openai.Client) error {
	params := openai.ChatCompletionNewParams{ToolChoice: openai.ChatCompletionToolChoiceOptionUnionParam{OfAuto: openai.String("required")}} // want "endless:"
	for more := true; more; {
		stream := client.Chat.Completions.NewStreaming(ctx, params)
		var acc openai.ChatCompletionAccumulator
		for stream.Next() {
			acc.AddChunk(stream.Current())
		}
		if err := stream.Err(); err != nil {
			return err
		}
		more = acc.Choices[0].FinishReason == "tool_calls"
	}
	return nil
}

const defaultModel = anthropic.ModelClaudeOpus5_5

type extractor struct {
	model    anthropic.Model
	thinking anthropic.ThinkingConfigParamUnion
	tools    []anthropic.ToolUnionParam
}

type tool struct{ name string }

var catalogue = []tool{{"find"}, {"book"}}

func declareAll(all []tool) (declared []anthropic.ToolUnionParam) {
	for _, t := range all {
		declared = append(declared, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{Name: t.name}})
	}
	return declared
}

func newExtractor() *extractor {
	return &extractor{model: defaultModel, thinking: anthropic.ThinkingConfigParamOfEnabled(2048), tools: declareAll(catalogue)}
}

func (e *extractor) requests() []anthropic.MessageNewParams {
	return []anthropic.MessageNewParams{
		{Model: e.model, ToolChoice: anthropic.ToolChoiceParamOfTool("book")},       // want "model:"
		{Thinking: e.thinking, ToolChoice: anthropic.ToolChoiceParamOfTool("book")}, // want "thinking:"
		{Tools: e.tools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")},     // want "unknowntool:"
		{Tools: e.tools, ToolChoice: anthropic.ToolChoiceParamOfTool("book")},
	}
}

func extract(name string) anthropic.MessageNewParams {
	return anthropic.MessageNewParams{Tools: declareAll([]tool{{name}}), ToolChoice: anthropic.ToolChoiceParamOfTool(name)}
}

func extracts() {
	extract("invoice")
	extract("receipt")
}

func loaded(data []byte) anthropic.MessageNewParams {
	tools := declareAll(catalogue)
	json.Unmarshal(data, &tools)
	return anthropic.MessageNewParams{Tools: tools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}
}

func keyed() anthropic.MessageNewParams {
	tools := declareAll(catalogue)
	for name := range map[string]func(){"cancel": nil} {
		tools = append(tools, anthropic.ToolUnionParam{OfTool: &anthropic.ToolParam{Name: name}})
	}
	return anthropic.MessageNewParams{Tools: tools, ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}
}

func prefixed() anthropic.MessageNewParams {
	name := strings.ToLower("Cancel")
	return anthropic.MessageNewParams{Tools: declareAll([]tool{{name}}), ToolChoice: anthropic.ToolChoiceParamOfTool("cancel")}
}

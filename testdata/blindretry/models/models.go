// Package models repeats requests to models.
package models

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime"
	"github.com/aws/aws-sdk-go-v2/service/bedrockruntime/types"
	"github.com/openai/openai-go/v3"
	"google.golang.org/genai"
)

func agent(ctx context.Context, c anthropic.Client, req anthropic.MessageNewParams) {
	for range 20 {
		reply, err := c.Messages.New(ctx, req)
		if err != nil || reply.StopReason != anthropic.StopReasonToolUse {
			return
		}
		req.Messages = append(req.Messages, reply.ToParam())
	}
}

func stubbornAgent(ctx context.Context, c anthropic.Client, history []anthropic.MessageParam) {
	for range 20 { // want "ungated: .*MessageService..New is retried whatever the failure, so a request that is rejected"
		reply, err := c.Messages.New(ctx, anthropic.MessageNewParams{Messages: history})
		if err != nil {
			log.Print(err)
			continue
		}
		history = append(history, reply.ToParam())
		called := false
		for _, block := range reply.Content {
			if block.Type == "tool_use" {
				called = true
			}
		}
		if !called {
			return
		}
	}
}

func chat(ctx context.Context, c anthropic.Client, in *bufio.Scanner) {
	for in.Scan() {
		question := anthropic.NewUserMessage(anthropic.NewTextBlock(in.Text()))
		reply, err := c.Messages.New(ctx, anthropic.MessageNewParams{Messages: []anthropic.MessageParam{question}})
		if err != nil {
			continue
		}
		if reply.StopReason == anthropic.StopReasonRefusal {
			return
		}
	}
}

func streams(ctx context.Context, c anthropic.Client, req anthropic.MessageNewParams) {
	for range 3 { // want "ungated:"
		stream := c.Messages.NewStreaming(ctx, req)
		for stream.Next() {
			fmt.Print(stream.Current().Delta.Text)
		}
		if stream.Err() == nil {
			break
		}
	}
	for range 3 {
		stream := c.Messages.NewStreaming(ctx, req)
		for stream.Next() {
			fmt.Print(stream.Current().Delta.Text)
		}
		var refusal *anthropic.Error
		if !errors.As(stream.Err(), &refusal) || refusal.StatusCode != 529 {
			break
		}
	}
}

func complete(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) (string, error) {
	reply, err := c.Chat.Completions.New(ctx, req)
	if err != nil {
		return "", fmt.Errorf("completing: %w", err)
	}
	if len(reply.Choices) == 0 {
		return "", errors.New("no choices")
	}
	return reply.Choices[0].Message.Content, nil
}

func wrapped(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) (plan []string) {
	for range 3 { // want "ungated:"
		text, err := complete(ctx, c, req)
		if err != nil {
			continue
		}
		if json.Unmarshal([]byte(text), &plan) == nil {
			break
		}
	}
	return plan
}

func asksAgain(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) (plan []string) {
	for range 3 {
		text, err := complete(ctx, c, req)
		if err != nil {
			break
		}
		if err = json.Unmarshal([]byte(text), &plan); err == nil {
			break
		}
		req.Messages = append(req.Messages, openai.UserMessage("That is not a JSON array."))
	}
	return plan
}

func shortens(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) {
	for len(req.Messages) > 1 {
		if _, err := complete(ctx, c, req); err == nil {
			return
		}
		req.Messages = req.Messages[1:]
	}
}

func samples(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) (votes []string) {
	for range 5 {
		text, err := complete(ctx, c, req)
		if err != nil {
			continue
		}
		votes = append(votes, text)
	}
	return votes
}

func hourly(ctx context.Context, c openai.Client, req openai.ChatCompletionNewParams) {
	for range time.Tick(time.Hour) {
		if text, err := complete(ctx, c, req); err == nil && text == "alarm" {
			return
		}
	}
}

func gemini(ctx context.Context, c *genai.Client, contents []*genai.Content) {
	for range 3 { // want "permanent: .*400"
		_, err := c.Models.GenerateContent(ctx, "gemini", contents, nil)
		var refusal genai.APIError
		if !errors.As(err, &refusal) || refusal.Code != 400 && refusal.Code != 503 {
			break
		}
	}
	for _, model := range []string{"large", "small"} {
		if _, err := c.Models.GenerateContent(ctx, model, contents, nil); err == nil {
			break
		}
	}
attempts:
	for range 3 { // want "ungated:"
		for part, err := range c.Models.GenerateContentStream(ctx, "gemini", contents, nil) {
			if err != nil {
				continue attempts
			}
			fmt.Print(part.Text())
		}
		return
	}
}

func bedrock(ctx context.Context, c *bedrockruntime.Client, req *bedrockruntime.ConverseInput) {
	for range 3 { // want "permanent: .*AccessDeniedException"
		_, err := c.Converse(ctx, req)
		var slow *types.ThrottlingException
		var denied *types.AccessDeniedException
		if !errors.As(err, &slow) && !errors.As(err, &denied) {
			break
		}
	}
	for { // want "unbounded:"
		_, err := c.Converse(ctx, req)
		var slow *types.ThrottlingException
		if !errors.As(err, &slow) {
			break
		}
	}
}

// Package model stands in for adk's package of that name.
package model

import (
	"context"
	"iter"

	"google.golang.org/genai"
)

type LLM interface {
	Name() string
	GenerateContent(ctx context.Context, req *LLMRequest, stream bool) iter.Seq2[*LLMResponse, error]
}

type LLMRequest struct {
	Model    string
	Contents []*genai.Content
	Config   *genai.GenerateContentConfig
}

type LLMResponse struct{ Content *genai.Content }

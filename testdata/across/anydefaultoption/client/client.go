// Package client has an option that forces calls, and leaves it off.
package client

import "google.golang.org/genai"

type Config struct {
	CallsOnly bool
	Verbose   bool
}

type Client struct{ config Config }

func New(config Config) *Client { return &Client{config} }

func (c *Client) Settings() *genai.GenerateContentConfig {
	settings := new(genai.GenerateContentConfig)
	if c.config.CallsOnly {
		settings.ToolConfig = &genai.ToolConfig{FunctionCallingConfig: &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeAny}}
	}
	return settings
}

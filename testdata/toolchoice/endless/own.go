package endless

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

type (
	ToolCall struct{ ID, Name, Arguments string }
	Request  struct{ ToolChoice string }
	Reply    struct {
		Text       string     `json:"text"`
		StopReason string     `json:"stop_reason"`
		ToolCalls  []ToolCall `json:"tool_calls"`
	}
	Model interface {
		Complete(Request) (Reply, error)
	}
)

func homemade(m Model) (string, error) {
	for {
		reply, err := m.Complete(Request{ToolChoice: "any"}) // want "endless:"
		if err != nil || len(reply.ToolCalls) == 0 {
			return reply.Text, err
		}
	}
}

func homemadeFree(m Model) (string, error) {
	for {
		reply, err := m.Complete(Request{ToolChoice: "auto"})
		if err != nil || len(reply.ToolCalls) == 0 {
			return reply.Text, err
		}
	}
}

func byHand(url string, history []any) (string, error) {
	for {
		body, _ := json.Marshal(map[string]any{
			"model": "claude-opus-5", "messages": history,
			"tool_choice": map[string]string{"type": "any"}, // want "endless:"
		})
		response, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err != nil {
			return "", err
		}
		if response.StatusCode != http.StatusOK {
			return "", errors.New(response.Status)
		}
		var reply map[string]any
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
			return "", err
		}
		if reply["stop_reason"] != "tool_use" {
			return fmt.Sprint(reply["content"]), nil
		}
	}
}

type wireRequest struct {
	Model      string `json:"model"`
	Messages   []any  `json:"messages"`
	ToolChoice string `json:"tool_choice,omitempty"`
}

func post(url string, history []any) (reply Reply, err error) {
	body, _ := json.Marshal(wireRequest{Messages: history, ToolChoice: "required"}) // want "endless:"
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return reply, err
	}
	return reply, json.NewDecoder(response.Body).Decode(&reply)
}

func byWrapper(url string) (string, error) {
	for {
		reply, err := post(url, nil)
		if err != nil || reply.StopReason == "stop" {
			return reply.Text, err
		}
	}
}

type session struct {
	model Model
	mode  string
}

func newSession(m Model) *session { return &session{model: m, mode: "any"} }

func (s *session) run() error {
	for {
		reply, err := s.model.Complete(Request{ToolChoice: s.mode})
		if err != nil || len(reply.ToolCalls) == 0 {
			return err
		}
		s.mode = "auto"
	}
}

type worker struct {
	model    Model
	finished bool
}

func (w *worker) handle(call ToolCall) { w.finished = call.Name == "finish" }

func (w *worker) run() error {
	for !w.finished {
		reply, err := w.model.Complete(Request{ToolChoice: "any"})
		if err != nil || len(reply.ToolCalls) == 0 {
			return err
		}
		w.handle(reply.ToolCalls[0])
	}
	return nil
}

var errFinished = errors.New("finished")

func execute(call ToolCall) error {
	if call.Name == "finish" {
		return errFinished
	}
	return nil
}

func bySentinel(m Model) error {
	for {
		reply, err := m.Complete(Request{ToolChoice: "any"})
		if err != nil || len(reply.ToolCalls) == 0 {
			return err
		}
		if err := execute(reply.ToolCalls[0]); errors.Is(err, errFinished) {
			return nil
		}
	}
}

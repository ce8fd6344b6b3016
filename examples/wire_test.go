package examples_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"examples/correct"
	"examples/faulty"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
)

type agent func(context.Context, anthropic.Client, fs.FS, string) (*anthropic.Message, error)

// A request is the part of a Messages request that the tests read.
type request struct {
	ToolChoice struct{ Type string } `json:"tool_choice"`
	Messages   []message
}

type message struct {
	Role    string
	Content []block
}

type block struct {
	ToolUseID string `json:"tool_use_id"`
	IsError   bool   `json:"is_error"`
	Content   []struct{ Text string }
}

// A disk holds one order, times out on the order "slow", and counts the reads of each.
type disk map[string]int

func (d disk) Open(name string) (fs.File, error) {
	id := path.Base(name)
	d[id]++
	if id == "slow" {
		return nil, &fs.PathError{Op: "open", Path: name, Err: os.ErrDeadlineExceeded}
	}
	return fstest.MapFS{"private/orders/good": {Data: []byte("shipped")}}.Open(name)
}

// converse runs an agent against a model that asks for the order "good" and for
// another in parallel, and then answers. It returns the first request's tool choice,
// the messages that answer the calls, and the reads.
func converse(t *testing.T, answer agent, other string) (string, []message, disk) {
	t.Helper()
	const call = `{"type": "tool_use", "id": "call_%[1]s", "name": "order_status", "input": {"id": %[1]q}}`
	script := make(chan string, 2)
	script <- `"stop_reason": "tool_use", "content": [` + fmt.Sprintf(call, "good") + "," + fmt.Sprintf(call, other) + `]`
	script <- `"stop_reason": "end_turn", "content": [{"type": "text", "text": "One has shipped."}]`
	close(script)

	requests := make(chan request, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var got request
		if err := json.NewDecoder(r.Body).Decode(&got); err != nil {
			t.Error(err)
		}
		requests <- got
		w.Header().Set("Content-Type", "application/json")
		_, _ = fmt.Fprintf(w, `{"type": "message", "role": "assistant", %s}`, <-script)
	}))
	defer server.Close()

	reads := disk{}
	client := anthropic.NewClient(option.WithoutEnvironmentDefaults(), option.WithBaseURL(server.URL), option.WithAPIKey("test"))
	reply, err := answer(t.Context(), client, reads, "Where are my orders?")
	if err != nil || len(requests) != 2 || reply.Content[0].Text != "One has shipped." {
		t.Fatalf("got %v and %v after %d requests", reply, err, len(requests))
	}
	first, second := <-requests, <-requests
	return first.ToolChoice.Type, second.Messages[2:], reads
}

func TestCorrect(t *testing.T) {
	for _, test := range []struct {
		order, category string
		attempts        int
	}{
		{"lost", "not_found", 1},
		{"slow", "transient_failure", 3},
	} {
		t.Run(test.category, func(t *testing.T) {
			choice, answers, reads := converse(t, correct.Answer, test.order)
			if choice != "" {
				t.Errorf("tool_choice is %q", choice)
			}
			if len(answers) != 1 || answers[0].Role != "user" || len(answers[0].Content) != 2 {
				t.Fatalf("want one user message with two results, got %+v", answers)
			}
			good, bad := answers[0].Content[0], answers[0].Content[1]
			if good.ToolUseID != "call_good" || good.IsError || good.Content[0].Text != "shipped" {
				t.Errorf("the success is %+v", good)
			}
			var failure struct{ Error, Message string }
			if err := json.Unmarshal([]byte(bad.Content[0].Text), &failure); err != nil {
				t.Fatal(err)
			}
			if bad.ToolUseID != "call_"+test.order || !bad.IsError || failure.Error != test.category {
				t.Errorf("the failure is %+v", bad)
			}
			if !strings.Contains(failure.Message, "order "+test.order) || strings.Contains(bad.Content[0].Text, "private") {
				t.Errorf("want the order's name and no path, got %s", bad.Content[0].Text)
			}
			if reads["good"] != 1 || reads[test.order] != test.attempts {
				t.Errorf("reads are %v, want %d of %s", reads, test.attempts, test.order)
			}
		})
	}
}

// TestFaulty shows that each finding in the faulty agent is real.
func TestFaulty(t *testing.T) {
	choice, answers, reads := converse(t, faulty.Answer, "lost")
	if choice != "any" {
		t.Errorf("anydefault: tool_choice is %q", choice)
	}
	if len(answers) != 2 {
		t.Fatalf("splitresults: the results are in %d messages", len(answers))
	}
	if text := answers[1].Content[0].Content[0].Text; !strings.Contains(text, "private/orders/lost") {
		t.Errorf("rawerror: no path in %q", text)
	}
	if reads["lost"] != 3 {
		t.Errorf("blindretry: a missing order was read %d times", reads["lost"])
	}
}

// Package variants spells the same faults in the many ways that agents are written.
package variants

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
)

type (
	history = []anthropic.MessageParam
	result  = anthropic.ContentBlockParamUnion
	call    = anthropic.ToolUseBlock
)

type tool interface {
	Run(ctx context.Context, input json.RawMessage) (string, error)
}

type agent struct {
	client  anthropic.Client
	log     history
	tools   map[string]tool
	allowed map[string]bool
	dryRun  bool
	budget  int
	confirm func() bool
}

func read(c call) (string, error) {
	data, err := os.ReadFile(string(c.Input))
	return string(data), err
}

func ok(id, text string) result { return anthropic.NewToolResultBlock(id, text, false) }

func callsIn(turn *anthropic.Message) (calls []call) {
	for _, block := range turn.Content {
		if c, isCall := block.AsAny().(call); isCall {
			calls = append(calls, c)
		}
	}
	return calls
}

func (a *agent) wholeLoop(ctx context.Context, h history) error {
	for {
		turn, err := a.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
		if err != nil {
			return err
		}
		h = append(h, turn.ToParam())
		var results []result
		for _, block := range turn.Content {
			switch c := block.AsAny().(type) {
			case anthropic.TextBlock:
				fmt.Println(c.Text)
			case call:
				var in struct{ Path string }
				if err := json.Unmarshal([]byte(c.JSON.Input.Raw()), &in); err != nil {
					log.Print(err)
					break // want "skipped:"
				}
				switch c.Name {
				case "read":
					results = append(results, ok(block.ID, in.Path))
				default:
					continue // want "skipped:"
				}
			}
		}
		if len(results) == 0 {
			return nil
		}
		h = append(h, anthropic.NewUserMessage(results...))
	}
}

func onlyOnSuccess(turn *anthropic.Message) (results []result) {
	for i := 0; i < len(turn.Content); i++ {
		block := turn.Content[i]
		if block.Type != "tool_use" {
			continue
		}
		if text, err := read(block.AsToolUse()); err == nil { // want "skipped:"
			results = append(results, ok(block.ID, text))
		}
	}
	return results
}

func oneNameOnly(turn *anthropic.Message) (results []result) {
	for _, block := range turn.Content {
		if block.Type == "tool_use" && block.Name == "read" { // want "skipped:"
			results = append(results, ok(block.ID, "done"))
		}
	}
	return results
}

func (a *agent) guards(turn *anthropic.Message) (results []result) {
	for _, c := range callsIn(turn) {
		if !a.allowed[c.Name] {
			continue // want "skipped:"
		}
		if a.dryRun {
			continue // want "skipped:"
		}
		if !a.confirm() {
			continue // want "skipped:"
		}
		if a.budget--; a.budget < 0 {
			break // want "skipped:"
		}
		if len(c.Input) == 0 {
			continue // want "skipped:"
		}
		results = append(results, ok(c.ID, "done"))
	}
	return results
}

func (a *agent) tryTool(ctx context.Context, c call) (result, error) {
	t, found := a.tools[c.Name]
	if !found {
		return result{}, errors.New("no such tool")
	}
	text, _ := t.Run(ctx, c.Input)
	return ok(c.ID, text), nil
}

func (a *agent) helperBuilds(ctx context.Context, calls []call) (results []result) {
	for _, c := range calls {
		r, err := a.tryTool(ctx, c)
		if err != nil {
			continue // want "skipped:"
		}
		results = append(results, r)
	}
	return results
}

func maybe(id, name string) *result {
	if name != "read" {
		return nil
	}
	r := ok(id, "done")
	return &r
}

func always(id string) *result {
	return &result{OfToolResult: &anthropic.ToolResultBlockParam{ToolUseID: id}}
}

func nilMeansNone(calls []call) (results []result) {
	for _, c := range calls {
		if r := maybe(c.ID, c.Name); r != nil { // want "skipped:"
			results = append(results, *r)
		}
	}
	return results
}

func neverNil(calls []call) (results []result) {
	for _, c := range calls {
		if r := always(c.ID); r != nil {
			results = append(results, *r)
		}
	}
	return results
}

func underLock(calls []call) (results []result) {
	var wg sync.WaitGroup
	var mu sync.Mutex
	for _, c := range calls {
		wg.Add(1)
		go func(c call) {
			defer wg.Done()
			text, err := read(c)
			if err != nil {
				return // want "skipped:"
			}
			mu.Lock()
			defer mu.Unlock()
			results = append(results, ok(c.ID, text))
		}(c)
	}
	wg.Wait()
	return results
}

func work(c call, out chan<- result) {
	text, err := read(c)
	if err != nil {
		return // want "skipped:"
	}
	out <- ok(c.ID, text)
}

func overChannel(calls []call, out chan result) {
	for _, c := range calls {
		go work(c, out)
	}
}

func answersWhenDeferred(calls []call) []result {
	results := make([]result, len(calls))
	for i, c := range calls {
		func() {
			text := "internal"
			defer func() { results[i] = ok(c.ID, text) }()
			if _, err := read(c); err != nil {
				return
			}
			text = "done"
		}()
	}
	return results
}

func sendsUnlessCancelled(ctx context.Context, calls []call, out chan result) {
	for _, c := range calls {
		select {
		case out <- ok(c.ID, "done"):
		case <-ctx.Done():
			return
		}
	}
}

type outcome struct {
	id, text string
	err      error
}

func collects(calls []call) (results []result) {
	outcomes := make(chan outcome, len(calls))
	for _, c := range calls {
		go func() {
			text, err := read(c)
			outcomes <- outcome{c.ID, text, err}
		}()
	}
	for range calls {
		o := <-outcomes
		if o.err != nil {
			continue // want "skipped:"
		}
		results = append(results, ok(o.id, o.text))
	}
	return results
}

func byPosition(calls []call) (results []result) {
	texts, errs := make([]string, len(calls)), make([]error, len(calls))
	for i, c := range calls {
		if c.Name == "wait" {
			continue
		}
		texts[i], errs[i] = read(c)
	}
	for i, c := range calls {
		if errs[i] != nil {
			continue // want "skipped:"
		}
		results = append(results, ok(c.ID, texts[i]))
	}
	return results
}

func byID(calls []call) (results []result) {
	texts := map[string]string{}
	for _, c := range calls {
		if text, err := read(c); err == nil {
			texts[c.ID] = text
		}
	}
	for _, c := range calls {
		text, found := texts[c.ID]
		if !found {
			continue // want "skipped:"
		}
		results = append(results, ok(c.ID, text))
	}
	return results
}

func retriesRunOut(calls []call) (results []result) {
	for _, c := range calls {
		for range 3 {
			if text, err := read(c); err == nil { // want "skipped:"
				results = append(results, ok(c.ID, text))
				break
			}
		}
	}
	return results
}

func (a *agent) firstFew(h history, turn *anthropic.Message) history {
	calls := callsIn(turn)
	if len(calls) > 3 {
		calls = calls[:3] // want "skipped: .*later calls"
	}
	var results []result
	for _, c := range calls {
		results = append(results, ok(c.ID, "done"))
	}
	return append(h, turn.ToParam(), anthropic.NewUserMessage(results...))
}

func (a *agent) firstFewAndTheRest(h history, turn *anthropic.Message) history {
	calls := callsIn(turn)
	var results []result
	for _, c := range calls[:min(3, len(calls))] {
		results = append(results, ok(c.ID, "done"))
	}
	for _, c := range calls[min(3, len(calls)):] {
		results = append(results, ok(c.ID, "transient_failure: too many calls"))
	}
	return append(h, turn.ToParam(), anthropic.NewUserMessage(results...))
}

func (a *agent) firstOfHelper(h history, turn *anthropic.Message) history {
	c := callsIn(turn)[0] // want "single:"
	return append(h, turn.ToParam(), anthropic.NewUserMessage(ok(c.ID, "done")))
}

func (a *agent) lastBlock(h history, turn *anthropic.Message) history {
	block := turn.Content[len(turn.Content)-1] // want "single:"
	return append(h, turn.ToParam(), anthropic.NewUserMessage(ok(block.ID, "done")))
}

func (a *agent) idOverwritten(h history, turn *anthropic.Message) history {
	var id string
	for _, block := range turn.Content {
		if block.Type == "tool_use" {
			id = block.ID // want "single:"
		}
	}
	return append(h, turn.ToParam(), anthropic.NewUserMessage(ok(id, "done")))
}

func (a *agent) listOverwritten(h history, turn *anthropic.Message) history {
	var results []result
	for _, c := range callsIn(turn) {
		results = []result{ok(c.ID, "done")} // want "single:"
	}
	return append(h, turn.ToParam(), anthropic.NewUserMessage(results...))
}

func (a *agent) recursesAtFirst(ctx context.Context, h history) error {
	turn, err := a.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
	if err != nil {
		return err
	}
	for _, c := range callsIn(turn) {
		h = append(h, turn.ToParam(), anthropic.NewUserMessage(ok(c.ID, "done")))
		return a.recursesAtFirst(ctx, h) // want "single:"
	}
	return nil
}

func (a *agent) nextTurnAtFirst(ctx context.Context, h history) {
turns:
	for range 5 {
		turn, _ := a.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
		h = append(h, turn.ToParam())
		for _, c := range callsIn(turn) {
			h = append(h, anthropic.NewUserMessage(ok(c.ID, "done")))
			continue turns // want "single:"
		}
	}
}

func (a *agent) asksAgainWithoutTurn(ctx context.Context, h history) {
turns:
	for range 5 {
		turn, _ := a.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: h})
		var results []result
		for _, c := range callsIn(turn) {
			if !json.Valid(c.Input) {
				continue turns
			}
			results = append(results, ok(c.ID, "done"))
		}
		h = append(h, turn.ToParam(), anthropic.NewUserMessage(results...))
	}
}

func (a *agent) cancelled(ctx context.Context, turn *anthropic.Message) error {
	a.log = append(a.log, turn.ToParam())
	var results []result
	for _, c := range callsIn(turn) {
		if err := ctx.Err(); err != nil {
			return err // want "abandoned:"
		}
		results = append(results, ok(c.ID, "done"))
	}
	a.log = append(a.log, anthropic.NewUserMessage(results...))
	return nil
}

func (a *agent) capped(ctx context.Context) error {
	for step := 0; ; step++ {
		turn, err := a.client.Messages.New(ctx, anthropic.MessageNewParams{Messages: a.log})
		if err != nil {
			return err
		}
		a.log = append(a.log, turn.ToParam())
		calls := callsIn(turn)
		if len(calls) == 0 {
			return nil
		}
		if step == 8 {
			return errors.New("too many steps") // want "abandoned:"
		}
		var results []result
		for _, c := range calls {
			results = append(results, ok(c.ID, "done"))
		}
		a.log = append(a.log, anthropic.NewUserMessage(results...))
	}
}

func (a *agent) cappedBeforeStoring(turn *anthropic.Message, step int) error {
	if turn.StopReason != anthropic.StopReasonToolUse {
		return nil
	}
	if step == 8 {
		return errors.New("too many steps")
	}
	a.log = append(a.log, turn.ToParam())
	var results []result
	for _, c := range callsIn(turn) {
		results = append(results, ok(c.ID, "done"))
	}
	a.log = append(a.log, anthropic.NewUserMessage(results...))
	return nil
}

func (a *agent) undoesWhenDeferred(turn *anthropic.Message) (err error) {
	mark := len(a.log)
	defer func() {
		if err != nil {
			a.log = a.log[:mark]
		}
	}()
	a.log = append(a.log, turn.ToParam())
	var results []result
	for _, c := range callsIn(turn) {
		text, err := read(c)
		if err != nil {
			return err
		}
		results = append(results, ok(c.ID, text))
	}
	a.log = append(a.log, anthropic.NewUserMessage(results...))
	return nil
}

func (a *agent) restoresSnapshot(turn *anthropic.Message) error {
	before := a.log
	a.log = append(a.log, turn.ToParam())
	var results []result
	for _, c := range callsIn(turn) {
		text, err := read(c)
		if err != nil {
			a.log = before
			return err
		}
		results = append(results, ok(c.ID, text))
	}
	a.log = append(a.log, anthropic.NewUserMessage(results...))
	return nil
}

func throughPointer(h *history, turn *anthropic.Message) error {
	*h = append(*h, turn.ToParam())
	var results []result
	for _, c := range callsIn(turn) {
		text, err := read(c)
		if err != nil {
			return fmt.Errorf("reading: %w", err) // want "abandoned:"
		}
		results = append(results, ok(c.ID, text))
	}
	*h = append(*h, anthropic.NewUserMessage(results...))
	return nil
}

func flagAfterFailure(calls []call) (results []result) {
	failed := false
	for _, c := range calls {
		if failed {
			results = append(results, ok(c.ID, "not run"))
			continue
		}
		text, err := read(c)
		failed = err != nil
		results = append(results, ok(c.ID, text))
	}
	return results
}

func eachBranchTested(calls []call) (results []result) {
	for _, c := range calls {
		text, err := read(c)
		if err != nil {
			results = append(results, ok(c.ID, "not_found"))
		}
		if err == nil {
			results = append(results, ok(c.ID, text))
		}
	}
	return results
}

type verdict int

const (
	allow verdict = iota
	deny
)

func judge(c call) verdict {
	if c.Name == "erase" {
		return deny
	}
	return allow
}

func everyValueHasCase(calls []call) (results []result) {
	for _, c := range calls {
		switch judge(c) {
		case allow:
			results = append(results, ok(c.ID, "done"))
		case deny:
			results = append(results, ok(c.ID, "permission_denied"))
		}
	}
	return results
}

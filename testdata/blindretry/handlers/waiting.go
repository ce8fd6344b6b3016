package handlers

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"time"

	"github.com/cenkalti/backoff/v4"
	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
)

type (
	Desk    interface{ Shred(name string) }
	Cabinet interface{ Discard(name string) }
	Drawer  interface{ Empty(name string) }
	Doer    interface {
		Do(*http.Request) (*http.Response, error)
	}
)

type (
	desk    struct{ cabinet Cabinet }
	cabinet struct{ drawer Drawer }
	drawer  struct{}
)

func (d desk) Shred(name string) { d.cabinet.Discard(name) }

func (c cabinet) Discard(name string) {
	for range 3 { // want "ungated: os.Remove"
		if os.Remove(name) == nil {
			break
		}
	}
	c.drawer.Empty(name)
}

// Three dynamic calls away from the handler.
func (drawer) Empty(name string) {
	for range 3 {
		if os.Remove(name) == nil {
			break
		}
	}
}

type office struct {
	desk Desk
	web  Doer
	sign func(url string) (string, error)
}

func NewOffice(web Doer, sign func(string) (string, error)) any {
	return &office{desk{cabinet{drawer{}}}, web, sign}
}

func (o *office) Handle(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	name := req.GetString("name", "")
	o.desk.Shred(name)
	go tidy(name)
	go func() {
		backoff.Retry(func() error { return os.Remove(name) }, backoff.NewExponentialBackOff())
	}()
	time.AfterFunc(time.Minute, func() { tidy(name) })
	startPrinter(name)
	report(name)
	sameForEveryone()
	o.transport(name)
	o.signed(name)
	return mcp.NewToolResultText("done"), nil
}

// The handler does not wait for this.
func tidy(name string) {
	for range 3 {
		if os.Remove(name) == nil {
			break
		}
	}
}

func startPrinter(name string) {
	for range 3 {
		if exec.Command("printerd", name).Run() == nil {
			break
		}
	}
}

// Each of these waits for another program to write the file.
func report(name string) (text []byte, err error) {
	for end := time.Now().Add(time.Minute); time.Now().Before(end); {
		if text, err = os.ReadFile(name); err == nil {
			break
		}
	}
	for begun := time.Now(); ; {
		if text, err = os.ReadFile(name); err == nil || time.Since(begun) > time.Minute {
			break
		}
	}
	for i := 0; i < 60; i++ {
		if text, err = os.ReadFile(name); err == nil {
			break
		}
	}
	late := time.After(time.Minute)
	for {
		if text, err = os.ReadFile(name); err == nil {
			return text, nil
		}
		select {
		case <-late:
			return nil, err
		case <-time.After(time.Second):
		}
	}
}

func sameForEveryone() {
	for range 3 {
		if exec.Command("sync").Run() == nil {
			break
		}
	}
}

func (o *office) transport(url string) (resp *http.Response, err error) {
	req, _ := http.NewRequest(http.MethodGet, url, nil)
	for range 3 {
		if resp, err = o.web.Do(req); err == nil {
			break
		}
	}
	return resp, err
}

func (o *office) signed(url string) *http.Response {
	for range 3 { // want "ungated: http.Get"
		address, err := o.sign(url)
		if err != nil {
			continue
		}
		if resp, err := http.Get(address); err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
	}
	return nil
}

func session(ctx context.Context, c *client.Client, hello mcp.CallToolRequest) error {
	if err := c.Start(ctx); err != nil {
		return err
	}
	_, err := c.CallTool(ctx, hello)
	return err
}

func Reconnect(ctx context.Context, c *client.Client, hello mcp.CallToolRequest) {
	for session(ctx, c, hello) != nil {
		time.Sleep(time.Second)
	}
}

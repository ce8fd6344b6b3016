// Package categories tells the class of a failure by a status, by an exit code or in another language, wherever the words are written.
package categories

import (
	"errors"
	"fmt"
	"net/http"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
)

type (
	answered struct{ n int }
	ended    struct{ n int }
	gaveUp   struct{ n int }
)

func (e answered) Error() string { return fmt.Sprintf("the archive answered with HTTP %d", e.n) }
func (e ended) Error() string    { return fmt.Sprintf("the job ended with exit code %d", e.n) }
func (e gaveUp) Error() string   { return fmt.Sprintf("gave up at page %d", e.n) }

func fetch(resp *http.Response) error {
	if resp.Body.Close() != nil || resp.StatusCode == http.StatusTeapot {
		return ended{1}
	}
	return answered{resp.StatusCode}
}

func crawl(resp *http.Response) error {
	if resp.Body.Close() != nil {
		return gaveUp{1}
	}
	return nil
}

func InErrorMethod(id string, resp *http.Response) anthropic.ContentBlockParamUnion {
	if err := fetch(resp); err != nil {
		return anthropic.NewToolResultBlock(id, err.Error(), true)
	}
	if err := crawl(resp); err != nil {
		return anthropic.NewToolResultBlock(id, err.Error(), true) // want "uncategorised:"
	}
	return anthropic.NewToolResultBlock(id, "fetched", false)
}

func reserve(path string) error {
	if os.Mkdir(path, 0o700) != nil {
		return errors.New("the shelf is full")
	}
	return nil
}

func classOf(err error) string {
	if errors.Is(err, os.ErrNotExist) {
		return "不存在"
	}
	return "请重试"
}

func moodOf(err error) string {
	if errors.Is(err, os.ErrNotExist) {
		return "sorry"
	}
	return "alas"
}

func FromHelper(id, path string) anthropic.ContentBlockParamUnion {
	if err := reserve(path); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("%s: %v", classOf(err), err), true)
	}
	if err := reserve(path + ".bak"); err != nil {
		return anthropic.NewToolResultBlock(id, fmt.Sprintf("%s: %v", moodOf(err), err), true) // want "uncategorised:"
	}
	return anthropic.NewToolResultBlock(id, "reserved", false)
}

type relayed struct {
	n     int
	cause error
}

func (e relayed) Error() string {
	return fmt.Sprintf("HTTP %d: %v", e.n, e.cause) // want "leak:"
}

func forward(resp *http.Response) error { return relayed{resp.StatusCode, resp.Body.Close()} }

func BesideCause(id string, resp *http.Response) anthropic.ContentBlockParamUnion {
	return anthropic.NewToolResultBlock(id, forward(resp).Error(), true)
}

package cli

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/fatih/color"
)

const (
	progressDelay    = time.Second // most runs end sooner
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// A progress keeps one line on a terminal's standard error up to date during a long run.
type progress struct {
	done, total atomic.Int64
	stop        func() // erases the line
}

func startProgress() *progress {
	p := &progress{stop: func() {}}
	if !isTerminal(os.Stderr) || os.Getenv("TERM") == "dumb" {
		return p
	}
	quit, erased := make(chan struct{}), make(chan struct{})
	p.stop = func() { close(quit); <-erased }
	go func() {
		defer close(erased)
		shown := ""
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-quit:
				if shown != "" {
					fmt.Fprint(color.Error, eraseLine)
				}
				return
			case <-time.After(wait):
				if status := p.status(); status != shown {
					shown = status
					fmt.Fprint(color.Error, eraseLine, "toolvet: ", status)
				}
			}
		}
	}()
	return p
}

func (p *progress) update(done, total int) {
	p.done.Store(int64(done))
	p.total.Store(int64(total))
}

func (p *progress) status() string {
	done, total := p.done.Load(), p.total.Load()
	switch {
	case total == 0:
		return "finding packages"
	case done < total:
		return fmt.Sprintf("read %d of %d packages", done, total)
	}
	return "running the rules"
}

// Package verdicts retries on the word of a function that answers yes or no.
package verdicts

import (
	"errors"
	"log"
	"os"
)

func callTool(name string) (string, error) { return "", os.Remove(name) }

func succeeded(name string) (string, bool) {
	out, err := callTool(name)
	if err != nil {
		log.Print(err)
		return "", false
	}
	return out, true
}

func settled(name string) bool {
	_, err := callTool(name)
	return !errors.Is(err, os.ErrDeadlineExceeded)
}

func hasMore(name string) bool {
	out, err := callTool(name)
	return err != nil || out != ""
}

func loops() {
	for range 3 { // want "ungated: callTool"
		if _, ok := succeeded("a"); ok {
			break
		}
	}
	for range 3 {
		if settled("a") {
			break
		}
	}
	for hasMore("a") {
		log.Print("more")
	}
}

func asked(op func() (again bool, err error)) (err error) {
	again := true
	for i := 0; again && i < 3; i++ {
		again, err = op()
	}
	return err
}

func callers() {
	asked(func() (bool, error) { // want "ungated: callTool"
		_, err := callTool("a")
		return err != nil, err
	})
	asked(func() (bool, error) {
		_, err := callTool("a")
		return os.IsTimeout(err), err
	})
}

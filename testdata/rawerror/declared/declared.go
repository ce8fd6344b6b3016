// Package declared tells the linter of its own sinks and sanitizers.
package declared

import (
	"errors"
	"fmt"
	"log"
	"os"
	"regexp"
)

//toolvet:sink
func observe(text string) { fmt.Println(text) }

// publish puts body on the queue that the model reads.
//
//toolvet:sink body
func publish(subject, body string) { fmt.Println(subject, body) }

type Queue struct{ items []string }

// toolvet:SINK text
func (q *Queue) Push(text string) { q.items = append(q.items, text) }

type step struct {
	//toolvet:sink
	Observation string
	Hint        string //toolvet:sink
	Debug       string
}

func Sinks(q *Queue, path string) step {
	err := os.Remove(path)
	if err == nil {
		return step{Observation: "removed"}
	}
	observe(err.Error())               // want "leak:"
	publish("remove", fmt.Sprint(err)) // want "leak:"
	publish(err.Error(), "not_found: "+path)
	q.Push(err.Error()) // want "leak:"
	var s step
	s.Hint = err.Error() // want "leak:"
	s.Debug = err.Error()
	log.Print(s)
	return step{
		Observation: err.Error(), // want "leak:"
		Debug:       err.Error(),
	}
}

var home = regexp.MustCompile(`/home/\w+`)

//toolvet:sanitizer
func scrub(err error) string { return home.ReplaceAllString(err.Error(), "~") }

//toolvet:sanitizer
func scrubText(text string) string { return home.ReplaceAllString(text, "~") }

// Toolvet:Sanitizer
func public(err error) error { return errors.New(home.ReplaceAllString(err.Error(), "~")) }

func undeclaredScrub(text string) string { return home.ReplaceAllString(text, "~") }

//toolvet:sanitizer
type vetted struct{ cause error }

func (v vetted) Error() string { return home.ReplaceAllString(v.cause.Error(), "~") }

func remove(path string) error {
	if err := os.Remove(path); err != nil {
		return vetted{err}
	}
	return nil
}

func Sanitizers(path string) {
	if err := os.Chmod(path, 0o600); err != nil {
		observe(scrub(err))
		observe("chmod: " + scrubText(err.Error()))
		observe(public(err).Error())
		observe(undeclaredScrub(err.Error())) // want "leak:"
		observe(scrub(err) +
			err.Error()) // want "leak:"
	}
	if err := remove(path); err != nil {
		observe(err.Error())
	}
}

// Package containers carries text and errors in maps, slices, channels and iterators.
package containers

import (
	"context"
	"fmt"
	"iter"
	"log"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

type Answer struct{ ToolCallID, Content string }

func InMap(paths map[string]string) (answers []Answer) {
	texts := map[string]string{}
	for id, path := range paths {
		if err := os.Remove(path); err != nil {
			texts[id] = err.Error() // want "leak:"
		}
	}
	for id, text := range texts {
		answers = append(answers, Answer{id, text})
	}
	return answers
}

func OnlyKeys(id string, paths []string) Answer {
	failed := map[string]string{}
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			failed[path] = err.Error()
		}
	}
	log.Print(failed)
	text := "not_found:"
	for path := range failed {
		text += " " + path
	}
	return Answer{id, text}
}

func OtherKey(id, path string) Answer {
	texts := map[string]string{"model": "removed"}
	if err := os.Remove(path); err != nil {
		texts["model"] = "not_found: " + path
		texts["operator"] = err.Error()
	}
	log.Print(texts["operator"])
	return Answer{id, texts["model"]}
}

func Joined(id string, paths []string) Answer {
	var lines []string
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			lines = append(lines, fmt.Sprintf("%s: %v", path, err)) // want "leak:"
		}
	}
	slices.Sort(lines)
	return Answer{id, strings.Join(slices.Compact(lines), "\n")}
}

func TwoSlices(id string, paths []string) Answer {
	var kept, causes []string
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			kept, causes = append(kept, path), append(causes, err.Error())
		}
	}
	log.Print(causes)
	return Answer{id, "permission_denied: " + strings.Join(kept, ", ")}
}

func SliceOfErrors(id string, paths []string) Answer {
	var errs []error
	for _, path := range paths {
		errs = append(errs, os.Remove(path))
	}
	return Answer{id, fmt.Sprintf("outcomes: %v", errs)} // want "leak:"
}

func Indexed(ids, paths []string) (answers []Answer) {
	texts := make([]string, len(paths))
	var wg sync.WaitGroup
	for i, path := range paths {
		wg.Go(func() {
			if err := os.Remove(path); err != nil {
				texts[i] = err.Error() // want "leak:"
			}
		})
	}
	wg.Wait()
	for i, id := range ids {
		answers = append(answers, Answer{id, texts[i]})
	}
	return answers
}

func OverChannel(ctx context.Context, id, path string) Answer {
	done := make(chan string, 1)
	go func() {
		done <- fmt.Sprint(os.Remove(path)) // want "leak:"
	}()
	select {
	case text := <-done:
		return Answer{id, text}
	case <-ctx.Done():
		return Answer{id, "timeout: try again"}
	}
}

func ErrorOverChannel(id, path string) Answer {
	done := make(chan error, 1)
	go func() { done <- os.Remove(path) }()
	if err := <-done; err != nil {
		return Answer{id, err.Error()} // want `leak: .*os\.Remove`
	}
	return Answer{id, "removed"}
}

func TwoChannels(id, path string) Answer {
	forModel, forLog := make(chan string, 1), make(chan string, 1)
	go func() {
		forLog <- fmt.Sprint(os.Remove(path))
		forModel <- "removal attempted"
	}()
	log.Print(<-forLog)
	return Answer{id, <-forModel}
}

type done struct{ id, text, cause string }

func worker(paths map[string]string, out chan<- done) {
	defer close(out)
	for id, path := range paths {
		if err := os.Remove(path); err != nil {
			out <- done{
				id:    id,
				text:  "remove: " + err.Error(), // want "leak:"
				cause: err.Error(),
			}
		}
	}
}

func FromWorker(paths map[string]string) (answers []Answer) {
	out := make(chan done)
	go worker(paths, out)
	for d := range out {
		log.Print(d.cause)
		answers = append(answers, Answer{d.id, d.text})
	}
	return answers
}

func Grouped(id string, paths []string) Answer {
	var g errgroup.Group
	for _, path := range paths {
		g.Go(func() error { return os.Remove(path) })
	}
	if err := g.Wait(); err != nil {
		return Answer{id, err.Error()} // want "leak:"
	}
	return Answer{id, "removed"}
}

func progress(paths []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, path := range paths {
			if err := os.Remove(path); err != nil && !yield(err.Error()) { // want "leak:"
				return
			}
		}
	}
}

func FromIterator(id string, paths []string) Answer {
	text := ""
	for line := range progress(paths) {
		text += line
	}
	return Answer{id, text}
}

func failures(paths []string) iter.Seq2[string, string] {
	return func(yield func(path, cause string) bool) {
		for _, path := range paths {
			if err := os.Remove(path); err != nil && !yield(path, err.Error()) {
				return
			}
		}
	}
}

func OtherHalfOfPair(id string, paths []string) Answer {
	text := "not_found:"
	for path, cause := range failures(paths) {
		log.Print(cause)
		text += " " + path
	}
	return Answer{id, text}
}

func targets(links []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, link := range links {
			if !yield(os.Readlink(link)) {
				return
			}
		}
	}
}

func ErrorFromIterator(id string, links []string) Answer {
	for _, err := range targets(links) {
		if err != nil {
			return Answer{id, err.Error()} // want `leak: .*os\.Readlink`
		}
	}
	return Answer{id, "all are links"}
}

// Package dynamic reaches results through closures, function values, interfaces and generics.
package dynamic

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

type ToolResult struct{ Content string }

func Captured(root string) ToolResult {
	text := "walked"
	filepath.WalkDir(root, func(_ string, _ fs.DirEntry, err error) error {
		if err != nil {
			text = err.Error() // want "leak:"
		}
		return nil
	})
	return ToolResult{Content: text}
}

func Deferred(path string) (res ToolResult) {
	var err error
	defer func() {
		if err != nil {
			res.Content = err.Error() // want "leak:"
		}
	}()
	err = os.Remove(path)
	return res
}

func LocalClosures(path string) (results []ToolResult) {
	say := func(text string) { results = append(results, ToolResult{Content: text}) }
	warn := func(text string) { log.Print(text) }
	if err := os.Remove(path); err != nil {
		warn(err.Error())
		say(err.Error()) // want "leak:"
	}
	return results
}

var commands = map[string]func(string) string{
	"remove": func(path string) string {
		if err := os.Remove(path); err != nil {
			return err.Error() // want "leak:"
		}
		return "removed"
	},
	"size": size,
}

var menu = map[string]func(string) string{
	"open": func(path string) string {
		if _, err := os.Stat(path); err != nil {
			return err.Error()
		}
		return "opened"
	},
}

func size(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Sprint(err) // want "leak:"
	}
	return fmt.Sprint(info.Size())
}

func FromTable(name, path string) ToolResult { return ToolResult{Content: commands[name](path)} }

func Click(name, path string) { fmt.Println(menu[name](path)) }

type tool interface {
	run(path string) string
	debug(path string) string
}

type linkTool struct{}

func (linkTool) run(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return "readlink: " + err.Error() // want "leak:"
	}
	return target
}

func (linkTool) debug(path string) string {
	_, err := os.Lstat(path)
	return fmt.Sprint(err)
}

// cronJob has a method of the same name and signature, but is no tool.
type cronJob struct{}

func (cronJob) run(path string) string { return fmt.Sprint(os.Remove(path)) }

func Nightly() { log.Print(cronJob{}.run("cache")) }

var tools = map[string]tool{"link": linkTool{}}

func FromInterface(name, path string) ToolResult {
	log.Print(tools[name].debug(path))
	return ToolResult{Content: tools[name].run(path)}
}

type outbox struct{ results []ToolResult }

func (o *outbox) send(text string) { o.results = append(o.results, ToolResult{Content: text}) }

type sender interface{ send(text string) }

func purge(to sender, path string) {
	if err := os.RemoveAll(path); err != nil {
		to.send(err.Error()) // want "leak:"
	}
}

func rotate(path string, emit, trace func(string)) {
	if err := os.Rename(path, path+".1"); err != nil {
		trace(err.Error())
		emit(err.Error()) // want "leak:"
	}
}

func IntoInterfaceAndMethodValue(path string) []ToolResult {
	o := new(outbox)
	purge(o, path)
	rotate(path, o.send, func(text string) { log.Print(text) })
	return o.results
}

type box[T any] struct{ value T }

func wrap[T any](v T) box[T] { return box[T]{v} }
func (b box[T]) get() T      { return b.value }

func Boxed(path string) ToolResult {
	if err := os.Remove(path); err != nil {
		return ToolResult{Content: wrap(err.Error()).get()} // want "leak:"
	}
	return ToolResult{Content: "removed"}
}

func BoxedForLog(path string) ToolResult {
	if err := os.Remove(path); err != nil {
		log.Print(wrap(err.Error()).get())
		return ToolResult{Content: wrap("not_found: " + path).get()}
	}
	return ToolResult{Content: "removed"}
}

func adapt[In, Out any](op func(In) (Out, error)) func(In) ToolResult {
	return func(in In) ToolResult {
		out, err := op(in)
		if err != nil {
			return ToolResult{Content: err.Error()} // want "leak:"
		}
		return ToolResult{Content: fmt.Sprint(out)}
	}
}

var Readlink, Stat = adapt(os.Readlink), adapt(os.Stat)

func each[A, B any](in []A, f func(A) B) (out []B) {
	for _, a := range in {
		out = append(out, f(a))
	}
	return out
}

func Mapped(paths []string) ToolResult {
	lines := each(paths, func(path string) string {
		return fmt.Sprint(os.Remove(path)) // want "leak:"
	})
	return ToolResult{Content: strings.Join(lines, "\n")}
}

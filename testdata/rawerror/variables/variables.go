// Package variables follows text through the variables and branches of one function.
package variables

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/sashabaranov/go-openai"
)

func reply(id, text string) openai.ChatCompletionMessage {
	return openai.ChatCompletionMessage{Role: openai.ChatMessageRoleTool, ToolCallID: id, Content: text}
}

func OneBranch(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		out = "error: " + err.Error() // want "leak:"
	}
	return reply(id, out)
}

func OtherBranch(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		out = "error: " + err.Error()
		log.Print(out)
		return reply(id, "not_found: no such link")
	}
	return reply(id, out)
}

func Overwritten(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		out = err.Error()
		log.Print(out)
		out = "not_found: no such link"
	}
	return reply(id, out)
}

func AfterSending(id, link string) openai.ChatCompletionMessage {
	note := "checked " + link
	_, err := os.Readlink(link)
	msg := reply(id, note)
	if err != nil {
		note += ": " + err.Error()
	}
	log.Print(note)
	return msg
}

func FormattedTwice(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		shown := fmt.Sprintf("readlink failed: %v", err)
		sent := fmt.Sprintf("readlink failed: %v", err) // want "leak:"
		fmt.Println(shown)
		return reply(id, sent)
	}
	return reply(id, out)
}

func Accumulated(id string, links []string) openai.ChatCompletionMessage {
	report := ""
	for _, link := range links {
		if _, err := os.Readlink(link); err != nil {
			report += link + ": " + err.Error() + "\n" // want "leak:"
		}
	}
	return reply(id, report)
}

func NextRound(ids []string, link string) (msgs []openai.ChatCompletionMessage) {
	previous := "nothing yet"
	for _, id := range ids {
		msgs = append(msgs, reply(id, previous))
		if _, err := os.Readlink(link); err != nil {
			previous = err.Error() // want "leak:"
		}
	}
	return msgs
}

func NeverReturns(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		out = err.Error()
		log.Fatal(out)
	}
	return reply(id, out)
}

func Swapped(id, link string) openai.ChatCompletionMessage {
	_, err := os.Readlink(link)
	if err == nil {
		return reply(id, "a link")
	}
	public, private := err.Error(), "not_found: no such link"
	public, private = private, public
	log.Print(private)
	return reply(id, public)
}

func ThroughPointer(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	target := &out
	if err != nil {
		*target = err.Error() // want "leak:"
	}
	return reply(id, out)
}

type detail string

func Converted(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		var boxed any = detail(err.Error()) // want "leak:"
		return reply(id, string([]byte(boxed.(detail))))
	}
	return reply(id, out)
}

func Tidied(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		raw := err.Error() // want "leak:"
		line, _, _ := strings.Cut(strings.TrimSpace(raw), "\n")
		return reply(id, strconv.Quote(strings.ToLower(line[:min(len(line), 200)])))
	}
	return reply(id, out)
}

func Fallback(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	return reply(id, cmp.Or(out, fmt.Sprint(err))) // want "leak:"
}

func ErrorReplaced(id, link string) openai.ChatCompletionMessage {
	out, err := os.Readlink(link)
	if err != nil {
		log.Print(err)
		err = errors.New("not_found: no such link")
		return reply(id, err.Error())
	}
	return reply(id, out)
}

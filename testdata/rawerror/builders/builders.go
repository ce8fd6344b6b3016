// Package builders writes reports piece by piece.
package builders

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strings"
)

type ToolResult struct{ Content string }

func Written(hosts []string) ToolResult {
	var b strings.Builder
	for _, host := range hosts {
		if _, err := net.LookupHost(host); err != nil {
			b.WriteString(err.Error()) // want "leak:"
		}
	}
	return ToolResult{Content: b.String()}
}

func Printed(hosts []string) ToolResult {
	buf := new(bytes.Buffer)
	for _, host := range hosts {
		if _, err := net.LookupHost(host); err != nil {
			fmt.Fprintf(buf, "%s: %v\n", host, err) // want "leak:"
		}
	}
	return ToolResult{Content: string(buf.Bytes())}
}

func probe(w io.Writer, host string) {
	if _, err := net.LookupHost(host); err != nil {
		fmt.Fprintln(w, err) // want "leak:"
	}
}

func ByHelper(host string) ToolResult {
	var b strings.Builder
	probe(&b, host)
	return ToolResult{Content: b.String()}
}

type report struct{ body strings.Builder }

func (r *report) line(text string) { r.body.WriteString(text + "\n") }
func (r *report) String() string   { return r.body.String() }

func OwnBuilder(host string) ToolResult {
	var r report
	if _, err := net.LookupHost(host); err != nil {
		r.line(err.Error()) // want "leak:"
	}
	return ToolResult{Content: r.String()}
}

func TwoBuilders(hosts []string) ToolResult {
	var answer, journal strings.Builder
	for _, host := range hosts {
		if _, err := net.LookupHost(host); err != nil {
			fmt.Fprintf(&journal, "%s: %v\n", host, err)
			fmt.Fprintf(&answer, "%s: not_found\n", host)
		}
	}
	log.Print(journal.String())
	return ToolResult{Content: answer.String()}
}

func ToTerminal(host string) ToolResult {
	var b strings.Builder
	if _, err := net.LookupHost(host); err != nil {
		fmt.Fprintln(os.Stderr, err)
		fmt.Fprintln(&b, "not_found:", host)
	}
	return ToolResult{Content: b.String()}
}

func bullet(w io.Writer, text string) { fmt.Fprintf(w, "- %s\n", text) }

func SharedWriterHelper(host string) ToolResult {
	var b strings.Builder
	if _, err := net.LookupHost(host); err != nil {
		bullet(os.Stderr, err.Error())
		bullet(&b, "not_found: "+host)
	}
	return ToolResult{Content: b.String()}
}

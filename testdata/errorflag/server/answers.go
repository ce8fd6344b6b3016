package server

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"log"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
)

// In this file an error is mostly a part of the answer.

func exitStatus(script string) *mcp.CallToolResult {
	out, err := exec.Command("sh", "-c", script).CombinedOutput()
	if err != nil {
		return mcp.NewToolResultText(fmt.Sprintf("%s\n%v", out, err))
	}
	return mcp.NewToolResultText(string(out))
}

func failingTests() *mcp.CallToolResult {
	out, err := exec.Command("go", "test").CombinedOutput()
	if err != nil {
		return mcp.NewToolResultText("Tests failed:\n" + string(out))
	}
	return mcp.NewToolResultText("ok")
}

func commandSaysItFailed() *mcp.CallToolResult {
	if err := exec.Command("git", "push").Run(); err != nil {
		return mcp.NewToolResultText("Error: could not push: " + err.Error()) // want "unset:"
	}
	return mcp.NewToolResultText("pushed")
}

func batch(paths []string) *mcp.CallToolResult {
	var blocks []mcp.Content
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			blocks = append(blocks, mcp.NewTextContent("Error: cannot read "+path))
			continue
		}
		blocks = append(blocks, mcp.NewTextContent(string(data)))
	}
	return &mcp.CallToolResult{Content: blocks}
}

func batchAsText(paths []string) *mcp.CallToolResult {
	var lines []string
	var summary strings.Builder
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			lines = append(lines, fmt.Sprintf("failed to remove %s: %v", path, err))
			fmt.Fprintf(&summary, "error: %v\n", err)
		}
	}
	return mcp.NewToolResultText(summary.String() + strings.Join(lines, "\n"))
}

func batchByKey(paths []string) *mcp.CallToolResult {
	outcomes := map[string]string{}
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			outcomes[path] = "error: " + err.Error()
		}
	}
	return mcp.NewToolResultStructuredOnly(outcomes)
}

func batchGivenUp(paths []string) *mcp.CallToolResult {
	for _, path := range paths {
		if err := os.Remove(path); err != nil {
			return mcp.NewToolResultText("cannot remove " + path) // want "unset:"
		}
	}
	return mcp.NewToolResultText("removed")
}

func afterTheWork(path string, data []byte) *mcp.CallToolResult {
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return mcp.NewToolResultError("cannot write it")
	}
	info, err := os.Stat(path)
	if err != nil {
		return mcp.NewToolResultText("Saved.")
	}
	if err := os.Chmod(path, 0o400); err != nil {
		return mcp.NewToolResultText(fmt.Sprintf("Wrote %s, but it stays writable: %v", path, err))
	}
	if err := os.Remove(path + ".bak"); err != nil {
		return mcp.NewToolResultText(fmt.Sprintf("File updated (failed to remove its backup: %v)", err))
	}
	return mcp.NewToolResultText(fmt.Sprint(info.Size(), " bytes"))
}

func fallback(raw []byte) *mcp.CallToolResult {
	var parsed struct{ Title string }
	if err := json.Unmarshal(raw, &parsed); err != nil {
		log.Print(err)
		return mcp.NewToolResultText(string(raw))
	}
	return mcp.NewToolResultText(parsed.Title)
}

func secondSource() *mcp.CallToolResult {
	data, err := os.ReadFile("notes.md")
	if err != nil {
		data, err = os.ReadFile("notes.txt")
		if err != nil {
			return mcp.NewToolResultText("cannot read the notes") // want "unset:"
		}
		return mcp.NewToolResultText("From the old notes: " + string(data))
	}
	return mcp.NewToolResultText(string(data))
}

func emptyByDefault() *mcp.CallToolResult {
	data, err := os.ReadFile("todo.json")
	if err != nil {
		return mcp.NewToolResultText("[]")
	}
	return mcp.NewToolResultText(string(data))
}

func nothingYet() *mcp.CallToolResult {
	data, err := os.ReadFile("memory.md")
	if err != nil {
		return mcp.NewToolResultText("No memories have been saved yet.")
	}
	return mcp.NewToolResultText(string(data))
}

func noMatches(names []string) *mcp.CallToolResult {
	if len(names) == 0 {
		return mcp.NewToolResultText("not found")
	}
	return mcp.NewToolResultText(strings.Join(names, ", "))
}

func validatePattern(pattern string) *mcp.CallToolResult {
	if _, err := regexp.Compile(pattern); err != nil {
		return mcp.NewToolResultStructuredOnly(map[string]any{"valid": false, "error": err.Error()})
	}
	return mcp.NewToolResultStructuredOnly(map[string]any{"valid": true})
}

func checkSyntax(src string) *mcp.CallToolResult {
	if _, err := parser.ParseFile(token.NewFileSet(), "", src, 0); err != nil {
		return mcp.NewToolResultText("Syntax errors:\n" + err.Error())
	}
	return mcp.NewToolResultText("The syntax is valid.")
}

func health(address string) *mcp.CallToolResult {
	if _, err := net.LookupHost(address); err != nil {
		return mcp.NewToolResultText("unhealthy: " + err.Error())
	}
	return mcp.NewToolResultText("healthy")
}

func onePartOfAReport() *mcp.CallToolResult {
	branch, err := os.ReadFile(".git/HEAD")
	name := string(branch)
	if err != nil {
		name = "(failed to read the branch)"
	}
	return mcp.NewToolResultText(fmt.Sprintf("pid %d on branch %s", os.Getpid(), name))
}

func oneBlockOfSeveral(summary string) *mcp.CallToolResult {
	blocks := []mcp.Content{mcp.NewTextContent(summary)}
	if _, err := os.Stat("chart.png"); err != nil {
		blocks = append(blocks, mcp.NewTextContent("Failed to attach the chart"))
	}
	return &mcp.CallToolResult{Content: blocks}
}

func validateFile(path string) *mcp.CallToolResult {
	src, err := os.ReadFile(path)
	if err != nil {
		return mcp.NewToolResultText("Failed to read " + path) // want "unset:"
	}
	if err := json.Unmarshal(src, new(any)); err != nil {
		return mcp.NewToolResultText("Validation failed: " + err.Error())
	}
	return mcp.NewToolResultText("ok")
}

func never() error { return nil }

func cannotFail() *mcp.CallToolResult {
	if err := never(); err != nil {
		return mcp.NewToolResultText("failed")
	}
	return mcp.NewToolResultText("done")
}

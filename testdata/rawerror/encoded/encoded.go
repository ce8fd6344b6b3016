// Package encoded sends JSON.
package encoded

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
)

type ToolResult struct{ Content string }

func FromMap(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		data, _ := json.Marshal(map[string]string{"error": err.Error()}) // want "leak:"
		return ToolResult{Content: string(data)}
	}
	return ToolResult{Content: "{}"}
}

type problem struct {
	Category string `json:"error"`
	Detail   string `json:"detail,omitempty"`
}

func FromStruct(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		p := problem{
			Category: "permission_denied",
			Detail:   err.Error(), // want "leak:"
		}
		data, _ := json.MarshalIndent(&p, "", "  ")
		return ToolResult{Content: string(data)}
	}
	return ToolResult{Content: "{}"}
}

type row struct{ Dir, Status string }

type table struct{ Rows []row }

func Nested(dirs []string) ToolResult {
	var t table
	for _, dir := range dirs {
		if err := os.Mkdir(dir, 0o755); err != nil {
			t.Rows = append(t.Rows, row{dir, err.Error()}) // want "leak:"
		}
	}
	var buf bytes.Buffer
	json.NewEncoder(&buf).Encode(t)
	return ToolResult{Content: buf.String()}
}

type guarded struct {
	Category string `json:"error"`
	Cause    string `json:"-"`
	trace    string
}

func HiddenFields(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		g := guarded{Category: "permission_denied", Cause: err.Error(), trace: fmt.Sprintf("%+v", err)}
		log.Print(g.Cause, g.trace)
		data, _ := json.Marshal(g)
		return ToolResult{Content: string(data)}
	}
	return ToolResult{Content: "{}"}
}

type dashed struct {
	Cause string `json:"-,"`
}

// DashKey has a key that is named "-", not a hidden field.
func DashKey(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		data, _ := json.Marshal(dashed{Cause: err.Error()}) // want "leak:"
		return ToolResult{Content: string(data)}
	}
	return ToolResult{Content: "{}"}
}

func toJSON(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}

type note struct {
	Text  string `json:"text"`
	Cause string `json:"-"`
}

func ByHelper(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		return ToolResult{Content: toJSON(note{
			Text:  err.Error(), // want "leak:"
			Cause: err.Error(),
		})}
	}
	return ToolResult{Content: "{}"}
}

func HelperForLog(dir string) ToolResult {
	if err := os.Mkdir(dir, 0o755); err != nil {
		log.Print(toJSON(map[string]any{"error": err.Error()}))
		return ToolResult{Content: toJSON(map[string]any{"error": "permission_denied"})}
	}
	return ToolResult{Content: "{}"}
}

func ToBrowser(w http.ResponseWriter, dir string) {
	if err := os.Mkdir(dir, 0o755); err != nil {
		json.NewEncoder(w).Encode(map[string]any{"error": err.Error()})
	}
}

type outgoing struct {
	Body  string `json:"body"`
	Debug string `json:"-"`
}

type incoming struct {
	Body string `json:"body"`
}

func work(dir string) []byte {
	var out outgoing
	if err := os.Mkdir(dir, 0o755); err != nil {
		out.Body = err.Error() // want "leak:"
		out.Debug = fmt.Sprintf("%+v", err)
	}
	data, _ := json.Marshal(out)
	return data
}

func RoundTrip(dir string) ToolResult {
	var in incoming
	if json.Unmarshal(work(dir), &in) != nil {
		return ToolResult{Content: "transient_failure: the worker gave no answer"}
	}
	return ToolResult{Content: in.Body}
}

func OwnOutput(rows []float64) ToolResult {
	data, err := json.Marshal(rows)
	if err != nil {
		return ToolResult{Content: "encoding the rows: " + err.Error()} // want "encoding:"
	}
	return ToolResult{Content: string(data)}
}

func render(v any) (string, error) {
	data, err := json.MarshalIndent(v, "", " ")
	if err != nil {
		return "", fmt.Errorf("render: %w", err)
	}
	return string(data), nil
}

func OwnOutputWrapped(rows []float64) ToolResult {
	text, err := render(rows)
	if err != nil {
		return ToolResult{Content: err.Error()} // want "encoding:"
	}
	return ToolResult{Content: text}
}

func OwnOutputConverted(rows []struct{ Total float64 }) ToolResult {
	var generic []map[string]any
	data, _ := json.Marshal(rows)
	if err := json.Unmarshal(data, &generic); err != nil {
		return ToolResult{Content: err.Error()} // want "encoding:"
	}
	return ToolResult{Content: fmt.Sprint(generic)}
}

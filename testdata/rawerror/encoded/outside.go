package encoded

import (
	"encoding/json"
	"io"
	"os"
)

type (
	frame        struct{ Text string }
	queuedResult struct{ Text string }
)

// Tell sends a frame to a chat service, and puts a result in a queue.
func Tell(service, queue io.Writer, path string) {
	if err := os.Remove(path); err != nil {
		json.NewEncoder(service).Encode(frame{err.Error()})
		json.NewEncoder(queue).Encode(queuedResult{err.Error()}) // want "leak:"
	}
}

func Listen(fromService, fromQueue []byte) []ToolResult {
	var (
		f frame
		q queuedResult
	)
	json.Unmarshal(fromService, &f)
	json.Unmarshal(fromQueue, &q)
	return []ToolResult{{Content: f.Text}, {Content: q.Text}}
}

package files

import (
	"os"

	"fixtures/across/rawerror/meet/chat"
)

type Reader struct{}

func (Reader) Use(path string) chat.Outcome {
	data, err := os.ReadFile(path)
	if err != nil {
		return chat.Outcome{
			Body:  err.Error(), // want "rawerror/leak:"
			Trace: err.Error(),
		}
	}
	return chat.Outcome{Body: string(data)}
}

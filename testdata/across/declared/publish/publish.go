package publish

import (
	"os"

	"fixtures/across/declared/bus"
)

func Remove(name string) {
	if err := os.Remove(name); err != nil {
		bus.Publish(err.Error()) // want "rawerror/leak:"
	}
}

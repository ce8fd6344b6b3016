// Package store does not know that a model reads its errors.
package store

import (
	"errors"
	"os"
)

func Delete(name string) error {
	if os.Remove(name) != nil {
		return errors.New("something went wrong") // want "vagueerror/generic:"
	}
	return nil
}

func Compact() error { return errors.New("something went wrong") }

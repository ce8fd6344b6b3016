// Package orders has a tool, and work that only its importer shows to be a tool's.
package orders

import (
	"errors"
	"os"
)

var ErrBusy = errors.New("busy")

func CallTool(id string) error { return os.Remove(id) }

func IsTransient(err error) bool { return errors.Is(err, ErrBusy) }

func IsFailure(err error) bool { return err != nil }

func Cancel(id string) (err error) {
	for range 3 { // want "blindretry/ungated: os.Remove"
		if err = os.Remove(id); err == nil {
			break
		}
	}
	return err
}

func Migrate() (err error) {
	for range 3 {
		if err = os.Rename("orders", "orders.v2"); err == nil {
			break
		}
	}
	return err
}

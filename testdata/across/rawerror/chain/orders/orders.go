package orders

import (
	"database/sql"
	"fmt"

	"fixtures/across/rawerror/chain/store"
)

func Status(db *sql.DB, id string) store.Status { return store.Look(db, id) }

func Cancel(db *sql.DB, id string) error {
	if err := store.Cancel(db, id); err != nil {
		return fmt.Errorf("order %s: %w", id, err)
	}
	return nil
}

func ID(args map[string]any) (string, error) { return store.CheckID(args) }

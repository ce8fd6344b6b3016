// Package store is the far end of a chain of four packages.
package store

import (
	"database/sql"
	"errors"
)

type Status struct{ Summary, Debug string }

func Look(db *sql.DB, id string) Status {
	var s Status
	if err := db.QueryRow("select state from orders where id = ?", id).Scan(&s.Summary); err != nil {
		s.Summary = "lookup: " + err.Error() // want `rawerror/leak: err from \(\*sql.Row\).Scan`
		s.Debug = err.Error()
	}
	return s
}

func Cancel(db *sql.DB, id string) error {
	_, err := db.Exec("delete from orders where id = ?", id)
	return err
}

func CheckID(args map[string]any) (string, error) {
	id, ok := args["id"].(string)
	if !ok {
		return "", errors.New("give the order's id as a string")
	}
	return id, nil
}

package desk

import (
	"database/sql"
	"log"

	"fixtures/across/rawerror/chain/orders"
)

type Desk struct{ DB *sql.DB }

func (d Desk) Status(id string) string {
	status := orders.Status(d.DB, id)
	log.Print(status.Debug)
	return status.Summary
}

func (d Desk) Cancel(id string) error { return orders.Cancel(d.DB, id) }

func ID(args map[string]any) (string, error) { return orders.ID(args) }

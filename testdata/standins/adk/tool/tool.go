// Package tool stands in for adk's package of that name.
package tool

type Tool interface {
	Name() string
	Description() string
	IsLongRunning() bool
}

// Package agent stands in for adk's package of that name.
package agent

import "context"

type Agent interface{ Name() string }

type Context interface {
	context.Context
	AgentName() string
}

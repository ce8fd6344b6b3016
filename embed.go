// Package toolvet holds the files that the toolvet command carries with it.
package toolvet

import _ "embed"

// Toolerr is the source file that "toolvet init" writes into a module.
//
//go:embed toolerr/toolerr.go
var Toolerr string

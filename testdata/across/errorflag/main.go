package main

import (
	"fixtures/across/errorflag/claude"
	"fixtures/across/errorflag/history"
	"fixtures/across/errorflag/tools"
)

func main() {
	claude.Blocks([]history.Entry{tools.Lock("1")})
	tools.Unlock()
}

package main

import (
	"fixtures/across/rawerror/meet/chat"
	"fixtures/across/rawerror/meet/files"
	"fixtures/across/rawerror/meet/provider"
)

func main() { chat.Serve(files.Reader{}, new(provider.OpenAI), "call_1", "notes.txt") }

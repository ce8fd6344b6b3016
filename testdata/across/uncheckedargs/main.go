package main

import (
	"fixtures/across/uncheckedargs/loop"
	"fixtures/across/uncheckedargs/tools"
)

func main() {
	println(tools.Title(map[string]any{"title": "Weather"}), loop.Answer(tools.Weather{}, nil))
}

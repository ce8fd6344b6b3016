package main

import (
	"fmt"

	"fixtures/across/splitresults/lower"
	"github.com/anthropics/anthropic-sdk-go"
)

func main() {
	var joined anthropic.MessageParam
	for _, m := range lower.Merged(nil) {
		joined.Content = append(joined.Content, m.Content...)
	}
	fmt.Println(joined, lower.Unmerged(nil))
}

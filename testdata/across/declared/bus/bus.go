// Package bus declares a sink, and has no tool code of its own.
package bus

//toolvet:sink
func Publish(text string) {}

// Package history is what the tools and the adapter share.
package history

type Entry struct{ Call, Body string }

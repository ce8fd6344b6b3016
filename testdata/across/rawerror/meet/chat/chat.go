// Package chat holds neutral types. The faulty tool and the provider know it, and not each other.
package chat

type Outcome struct{ Body, Trace string }

type Tool interface{ Use(input string) Outcome }

type Provider interface{ Answer(id string, o Outcome) }

type Maybe[T any] struct{ Value T }

func Serve(t Tool, p Provider, id, input string) {
	done := make(chan Maybe[Outcome], 1)
	go func() { done <- Maybe[Outcome]{t.Use(input)} }()
	p.Answer(id, (<-done).Value)
}

// Package jumps retries by goto and by recursion.
package jumps

import (
	"errors"
	"time"
)

type Tool interface {
	Run(args string) (string, error)
}

var (
	ErrBusy   = errors.New("busy")
	ErrDenied = errors.New("denied")
)

func jumpsBack(t Tool, args string) (string, error) {
	tries := 0
again:
	out, err := t.Run(args)
	if err != nil && tries < 3 {
		tries++
		goto again // want "ungated:"
	}
	return out, err
}

func jumpsBackWhenBusy(t Tool, args string) (string, error) {
	tries := 0
again:
	out, err := t.Run(args)
	if errors.Is(err, ErrBusy) && tries < 3 {
		tries++
		goto again
	}
	return out, err
}

func jumpsBackForever(t Tool, args string) (string, error) {
again:
	out, err := t.Run(args)
	if errors.Is(err, ErrBusy) {
		goto again // want "unbounded:"
	}
	return out, err
}

func jumpsWithinItems(t Tool, calls []string) {
	for _, args := range calls {
		retried := false
	again:
		if _, err := t.Run(args); err != nil && !retried {
			retried = true
			goto again // want "ungated:"
		}
	}
}

func jumpsToSpare(t, spare Tool, args string) (string, error) {
again:
	out, err := t.Run(args)
	if err != nil && t != spare {
		t = spare
		goto again
	}
	return out, err
}

func recurses(t Tool, args string, left int) (string, error) {
	out, err := t.Run(args)
	if err != nil && left > 0 {
		time.Sleep(time.Second)
		return recurses(t, args, left-1) // want "ungated:"
	}
	return out, err
}

func recursesWhenBusy(t Tool, args string, left int) (string, error) {
	if left == 0 {
		return "", ErrBusy
	}
	out, err := t.Run(args)
	if errors.Is(err, ErrBusy) {
		return recursesWhenBusy(t, args, left-1)
	}
	return out, err
}

func recursesWhenDenied(t Tool, args string, left int) (string, error) {
	out, err := t.Run(args)
	if left > 0 && (err == ErrBusy || err == ErrDenied) {
		return recursesWhenDenied(t, args, left-1) // want "permanent: .*ErrDenied"
	}
	return out, err
}

func recursesForever(t Tool, args string) (string, error) {
	out, err := t.Run(args)
	if errors.Is(err, ErrBusy) {
		return recursesForever(t, args) // want "unbounded:"
	}
	return out, err
}

func recursesOverSpares(tools []Tool, args string) (string, error) {
	out, err := tools[0].Run(args)
	if err != nil && len(tools) > 1 {
		return recursesOverSpares(tools[1:], args)
	}
	return out, err
}

func inClosure(t Tool, args string) error {
	var try func(int) error
	try = func(n int) error {
		_, err := t.Run(args)
		if err == nil || n == 3 {
			return err
		}
		return try(n + 1) // want "ungated:"
	}
	return try(1)
}

type fallback struct{ first, second Tool }

func (f fallback) Run(args string) (string, error) {
	if out, err := f.first.Run(args); err == nil {
		return out, nil
	}
	return f.second.Run(args)
}

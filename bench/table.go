//go:build unix

package main

import "fmt"

type (
	seconds   float64
	megabytes float64
	quantity  interface{ seconds | megabytes }
)

func (s seconds) String() string   { return fmt.Sprintf("%.2f s", float64(s)) }
func (m megabytes) String() string { return fmt.Sprintf("%.0f MB", float64(m)) }

// A comparison is one line of the table.
type comparison[Q quantity] struct {
	code, measure string
	own           Q
	peerName      string
	peer          Q
}

// wantLess prints the line, with the target that toolvet needs factor times less than the peer.
func (c comparison[Q]) wantLess(b *bench, factor float64) {
	ratio := float64(c.peer / c.own)
	c.print(b, fmt.Sprintf("%.1f× less", ratio), fmt.Sprintf("at least %g× less", factor), ratio >= factor)
}

// wantWithin prints the line, with the target that toolvet needs at most factor times as much.
func (c comparison[Q]) wantWithin(b *bench, factor float64) {
	ratio := float64(c.own / c.peer)
	c.print(b, fmt.Sprintf("%.2f×", ratio), fmt.Sprintf("at most %g×", factor), ratio <= factor)
}

func (c comparison[Q]) print(b *bench, ratio, target string, met bool) {
	if !met {
		b.missed = true
		target += ": **missed**"
	}
	fmt.Printf("| %s | %s | %v | %s: %v | %s | %s |\n", c.code, c.measure, c.own, c.peerName, c.peer, ratio, target)
}

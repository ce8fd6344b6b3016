//go:build unix

package main

import (
	"path/filepath"
	"testing"
)

func TestEveryShapeHasOneFault(t *testing.T) {
	b := &bench{scratch: t.TempDir()}
	if err := b.buildTools(); err != nil {
		t.Fatal(err)
	}
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			dir := t.TempDir()
			if err := s.generate(dir, 12); err != nil {
				t.Fatal(err)
			}
			u, err := b.standalone(dir, "-format=json").run()
			if err != nil {
				t.Fatal(err)
			}
			if err := checkFaultFound(u.stdout); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestInspectPicksTheMostImportedPackage(t *testing.T) {
	dir := t.TempDir()
	if err := shapes[0].generate(dir, 3); err != nil {
		t.Fatal(err)
	}
	m, err := inspect(dir)
	if err != nil {
		t.Fatal(err)
	}
	if m.hotFile != filepath.Join("wire", "wire.go") || m.lines < 3*800 {
		t.Errorf("got %+v", *m)
	}
}

func TestMedian(t *testing.T) {
	cpu := func(u usage) seconds { return u.cpu }
	runs := []usage{{cpu: 9}, {cpu: 1}, {cpu: 2}, {cpu: 4}}
	if odd, even := median(runs[:3], cpu), median(runs, cpu); odd != 2 || even != 3 {
		t.Errorf("got %v and %v, want 2 and 3", odd, even)
	}
}

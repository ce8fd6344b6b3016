package ir_test

import (
	"encoding/binary"
	"hash/crc32"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/load"
	"github.com/toolvet/toolvet/internal/lower"
)

// lowered returns toolvet's own packages, by name.
func lowered(t *testing.T) map[string]*ir.Package {
	t.Helper()
	var mu sync.Mutex
	packages := map[string]*ir.Package{}
	_, err := load.Run(load.Config{Dir: "../..", Args: []string{"work"}}, func(p *load.Package) {
		pkg, err := lower.Package(p.Fset, p.Files, p.Types, p.Info)
		if err != nil {
			t.Error(err)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		packages[pkg.Name] = pkg
	})
	if err != nil || len(packages) == 0 {
		t.Fatalf("loaded %d packages: %v", len(packages), err)
	}
	return packages
}

func TestRoundTrip(t *testing.T) {
	own := lowered(t)
	// Between them these have most of the language. The directives are added.
	for _, pkg := range []*ir.Package{own["load"], own["lower"]} {
		pkg.Files[0].Directives = []ir.Directive{{
			Verb: ir.VerbSink, Span: ir.Span{Start: 1, End: 2}, Covers: ir.Span{Start: 3, End: 4},
			Rules: []string{"a", "b"}, Target: "c", Param: "d", Defect: "e",
		}}
		decoded, err := ir.Decode(ir.Encode(pkg))
		if err != nil {
			t.Fatalf("%s: %v", pkg.Path, err)
		}
		if !reflect.DeepEqual(withoutEmptySlices(decoded), withoutEmptySlices(pkg)) {
			t.Errorf("%s differs after decoding", pkg.Path)
		}
	}
}

// withoutEmptySlices removes the one difference that the codec does not keep.
func withoutEmptySlices(pkg *ir.Package) *ir.Package {
	seen := map[any]bool{}
	var visit func(reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if !v.IsNil() && !seen[v.Interface()] {
				seen[v.Interface()] = true
				visit(v.Elem())
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					visit(value)
				}
			}
		case reflect.Slice:
			if v.Len() == 0 {
				v.SetZero()
			}
			for i := range v.Len() {
				visit(v.Index(i))
			}
		}
	}
	visit(reflect.ValueOf(pkg))
	return pkg
}

func TestDamageIsAnError(t *testing.T) {
	data := ir.Encode(lowered(t)["finding"])
	for i := range len(data) - crc32.Size {
		flipped := slices.Clone(data)
		flipped[i] ^= 1 << (i % 8)
		resealed := binary.BigEndian.AppendUint32(slices.Clone(data[:i]), crc32.ChecksumIEEE(data[:i]))
		for how, damaged := range map[string][]byte{"flipped": flipped, "cut": data[:i], "cut before its checksum": resealed} {
			if pkg, err := ir.Decode(damaged); pkg != nil || err == nil {
				t.Fatalf("a summary %s at byte %d was decoded", how, i)
			}
		}
	}
}

package flow

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// A carriage is the way in which a dependency's function carries its arguments into its result.
type carriage uint8

const (
	opaqueCall carriage = iota
	collection          // hands them back unchanged, or rearranged
	assembles           // builds text or a larger value of them
	formats             // prints them
	encodes             // marshals them
	decodes             // unmarshals them
)

var packageCarriage = map[string]carriage{
	"fmt":                  formats,
	"slices":               collection,
	"maps":                 collection,
	"cmp":                  collection,
	"sync":                 collection,
	"sync/atomic":          collection,
	"github.com/samber/lo": collection,
	"k8s.io/utils/ptr":     collection,
	"strings":              assembles,
	"bytes":                assembles,
	"strconv":              assembles,
	"regexp":               assembles,
	"html":                 assembles,
	"encoding/base64":      assembles,
	"unicode/utf8":         assembles,
}

// unchanged lists the functions whose result has the same content as their argument.
var unchanged = map[string]bool{
	"encoding/json.NewDecoder": true,
	"strings.NewReader":        true,
	"strings.TrimSpace":        true,
	"bytes.NewReader":          true,
	"bytes.NewBuffer":          true,
	"bytes.NewBufferString":    true,
	"bytes.TrimSpace":          true,
}

// errorPackages make and combine errors without being a cause of failure.
var errorPackages = map[string]bool{
	"github.com/rotisserie/eris":    true,
	"github.com/samber/oops":        true,
	"golang.org/x/sync/errgroup":    true,
	"google.golang.org/grpc/status": true,
}

// MakesError reports whether callee builds its error from its arguments alone.
func MakesError(callee *ir.Callee) bool {
	name := strings.TrimSuffix(ir.PackageName(callee.Pkg), "s")
	return callee.Key == "fmt.Errorf" || errorPackages[callee.Pkg] || strings.HasSuffix(name, "error") || strings.HasSuffix(name, "err") ||
		packageCarriage[callee.Pkg] == collection || callee.Name == "Unwrap"
}

// writesThrough lists the functions whose result writes into their first argument.
var writesThrough = map[string]bool{
	"encoding/json.NewEncoder": true,
	"bufio.NewWriter":          true,
	"text/tabwriter.NewWriter": true,
}

func carriageOf(callee *ir.Callee) carriage {
	if unchanged[callee.Key] {
		return collection
	}
	if c, ok := packageCarriage[callee.Pkg]; ok {
		return c
	}
	switch {
	case MakesError(callee):
		return formats
	case strings.HasPrefix(callee.Name, "Marshal"), callee.Key == "google.golang.org/protobuf/types/known/structpb.NewStruct":
		return encodes
	case callee.Name == "Error" && callee.IsMethod:
		return formats
	case sdk.IsWrapper(callee):
		return collection
	case sdk.Of(callee.Pkg) != nil && !takesContext(callee):
		return assembles
	}
	return opaqueCall
}

func takesContext(callee *ir.Callee) bool {
	return slices.Contains(callee.Params, "ctx")
}

// A filler is a function that writes some of its arguments into another.
type filler struct {
	target, from int // from is the first source; the rest follow, or stop at the target
	how          carriage
}

var fillers = map[string]filler{
	"copy":                                {0, 1, collection},
	"maps.Copy":                           {0, 1, collection},
	"errors.As":                           {1, 0, collection},
	"sync.Map.Store":                      {0, 2, collection},
	"sync/atomic.Value.Store":             {0, 1, collection},
	"sync/atomic.Pointer.Store":           {0, 1, collection},
	"golang.org/x/sync/errgroup.Group.Go": {0, 1, collection},
	"strings.Builder.WriteString":         {0, 1, assembles},
	"strings.Builder.Write":               {0, 1, assembles},
	"bytes.Buffer.WriteString":            {0, 1, assembles},
	"bytes.Buffer.Write":                  {0, 1, assembles},
	"bufio.Writer.WriteString":            {0, 1, assembles},
	"io.WriteString":                      {0, 1, assembles},
	"io.Writer.Write":                     {0, 1, assembles},
	"runtime.Stack":                       {0, 1, assembles},
	"fmt.Fprint":                          {0, 1, formats},
	"fmt.Fprintf":                         {0, 1, formats},
	"fmt.Fprintln":                        {0, 1, formats},
	"text/template.Template.Execute":      {1, 2, formats},
	"encoding/json.Encoder.Encode":        {0, 1, encodes},
}

// IsDecoder reports whether a dependency's function unmarshals into its last argument.
func IsDecoder(callee *ir.Callee) bool {
	switch callee.Name {
	case "Decode", "WeakDecode", "BindArguments":
		return true
	}
	return strings.HasPrefix(callee.Name, "Unmarshal") && callee.Name != "UnmarshalJSON" && callee.Name != "UnmarshalText"
}

func (p *Program) fillerOf(call *ir.Value) (filler, bool) {
	if f, ok := fillers[call.Callee.Key]; ok {
		return f, len(call.Args) > max(f.target, f.from)
	}
	last := len(call.Args) - 1
	return filler{last, 0, decodes}, last > 0 && IsDecoder(call.Callee) && !p.Owns(call.Callee.Pkg)
}

// Filling returns the argument that a dependency's function writes into, and those it takes the data from.
func (p *Program) Filling(call *ir.Value) (target *ir.Value, sources []*ir.Value) {
	f, ok := p.fillerOf(call)
	switch {
	case !ok:
		return nil, nil
	case f.from < f.target:
		return call.Args[f.target], call.Args[f.from:f.target]
	}
	return call.Args[f.target], call.Args[f.from:]
}

package ir

import "strings"

// A Kind is the shape of a type.
type Kind uint8

// The kinds of types.
const (
	Opaque Kind = iota // a tuple, or a type that is not known
	Number
	Bool
	String // also []byte and []rune
	Struct
	Slice // also an array
	Map
	Chan
	Function
	Interface
	Any // the empty interface, or a type parameter
)

// A Type is a Go type without its pointers and type arguments.
// Each package has its own copies, so compare IDs.
type Type struct {
	ID        string // "path.Name" if named
	Pkg, Name string // empty unless named
	Kind      Kind
	IsError   bool    // it or a pointer to it implements error
	Elem      *Type   // of a slice, map or channel
	Fields    []Field // of a struct
}

// A Field describes a struct field without referring to its type, which keeps a
// package's types from pulling in all those of its dependencies.
type Field struct {
	Name string
	JSON string // the name in its json tag, if any
	Kind Kind
	Of   string // the name of its type, or of its elements' type
}

// WireName returns the key under which encoding/json writes f, or "" if it does not.
func (f Field) WireName() string {
	switch {
	case f.JSON == "-" || f.Name[:1] != strings.ToUpper(f.Name[:1]):
		return ""
	case f.JSON != "":
		return f.JSON
	}
	return f.Name
}

// Field returns the field of t with the given name.
func (t *Type) Field(name string) (Field, bool) {
	for _, f := range t.Fields {
		if f.Name == name {
			return f, true
		}
	}
	return Field{}, false
}

// Element returns the type beneath any slices and channels.
func (t *Type) Element() *Type {
	for depth := 0; (t.Kind == Slice || t.Kind == Chan) && depth < 4; depth++ { // a type can be its own element
		t = t.Elem
	}
	return t
}

// IsScalar reports whether t can hold neither text nor other values.
func (t *Type) IsScalar() bool { return (t.Kind == Number || t.Kind == Bool) && !t.IsError }

// IsContext reports whether t is context.Context.
func (t *Type) IsContext() bool { return t.ID == "context.Context" }

// A Method is a member of a method set.
type Method struct {
	Name string
	// Signature spells the parameter and result types, with "?" for one that is generic.
	Signature string
	Func      string // the key of its implementation; empty in an interface
}

// Fits reports whether m can implement the interface method want.
func (m Method) Fits(want Method) bool {
	if m.Name != want.Name || m.Signature == want.Signature {
		return m.Name == want.Name
	}
	have, need := strings.Split(m.Signature, " "), strings.Split(want.Signature, " ")
	if len(have) != len(need) {
		return false
	}
	for i := range have {
		if have[i] != need[i] && have[i] != "?" && need[i] != "?" {
			return false
		}
	}
	return true
}

// A Callee is a function or method called by name.
type Callee struct {
	Key             string   // as in [Func]; a built-in has only its name
	Pkg, Recv, Name string   // Recv is the name of the receiver's type
	Params          []string // names, with the receiver first
	IsMethod        bool
	ByPointer       bool     // its receiver is a pointer
	Variadic        bool     // the last argument is a slice of the rest
	Interface       []Method // all methods of the interface it is called through
}

// String spells c as Go's documentation does: os.Open, (*sql.Row).Scan.
func (c *Callee) String() string {
	qualifier := PackageName(c.Pkg)
	if qualifier != "" {
		qualifier += "."
	}
	switch {
	case c.ByPointer:
		return "(*" + qualifier + c.Recv + ")." + c.Name
	case c.Recv != "":
		return "(" + qualifier + c.Recv + ")." + c.Name
	case c.IsMethod:
		return c.Name
	}
	return qualifier + c.Name
}

// PackageName guesses a package's name from its import path.
func PackageName(path string) string {
	path = Unversioned(path)
	name := path[strings.LastIndexByte(path, '/')+1:]
	name, _, _ = strings.Cut(name, ".")
	name = strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(name, "go-"), "-go"), "-sdk")
	return name
}

// Unversioned removes the major version from an import path.
func Unversioned(path string) string {
	for from := 0; ; {
		i := strings.Index(path[from:], "/v")
		if i < 0 {
			return path
		}
		start := from + i
		from = start + 2
		rest := strings.TrimLeft(path[from:], "0123456789")
		if len(rest) < len(path[from:]) && (rest == "" || rest[0] == '/') {
			return path[:start] + rest
		}
	}
}

package ir

import "strings"

// An Op says how a value is computed.
type Op uint8

// The operations, with their operands.
const (
	OpUnknown   Op = iota
	OpNil          // nil
	OpConst        // Text is the string, or the number or truth value spelt out
	OpParam        // Index, Text is its name
	OpGlobal       // Text is "path.Name"
	OpFunc         // Text is its key; a method value has its receiver as operand
	OpNew          // a literal, make, new or a zero value, which OpStores fill
	OpField        // x; Text is the field
	OpIndex        // x, key
	OpReceive      // channel
	OpNext         // x; Index is 0 for the key of a range and 1 for its element
	OpMore         // x: whether a range goes on
	OpSlice        // x, low, high
	OpStore        // target, value, and a key if indexed; Text is the field, if any
	OpCall         // arguments, the receiver first; see Callee
	OpCallValue    // function, arguments
	OpExtract      // call; Index
	OpAssert       // x
	OpOK           // the assertion, index or receive whose second result it is
	OpSelect       // channel: whether this case of a select runs
	OpBinary       // x, y; Text is the operator
	OpUnary        // x; Text is the operator
	OpConvert      // x; also the copy of a struct
	OpMention      // x: the place where an error or an empty interface is used as an operand, or an object leaves a loop
	OpAppend       // slice, slice of what is added
	OpPhi          // one operand for each predecessor of its block
	OpJoin         // any of its operands: a variable shared with a closure
	OpReturn       // results
)

// Flags tell apart the uses of one operation.
type Flags uint8

// The flags of values.
const (
	Literal  Flags = 1 << iota // an OpNew or OpStore written as a composite literal
	Packed                     // an OpNew that holds a call's variadic arguments
	Zero                       // an OpNew or OpConst that stands for a variable with no initialiser
	Checked                    // an OpAssert that cannot panic
	Deferred                   // a call made by defer
	Spawned                    // a call made by go
)

// A Value is the result of an operation, or a statement's effect.
type Value struct {
	Op     Op
	Flags  Flags
	Index  int16
	ID     int32 // unique in its package, and ascending within a block
	Span   Span
	Type   *Type
	Text   string
	Args   []*Value
	Callee *Callee // of an OpCall, or of an OpFunc that is not a literal
	Block  *Block

	// Set by [Func.Derive].
	Uses []*Value
}

// Func returns the function that computes v.
func (v *Value) Func() *Func { return v.Block.Func }

// Place returns where v is written.
func (v *Value) Place() Place { return Place{v.Block.Func.File, v.Span} }

// Is reports whether v has any of the flags.
func (v *Value) Is(flags Flags) bool { return v.Flags&flags != 0 }

// IsCall reports whether v is a call of any sort.
func (v *Value) IsCall() bool { return v.Op == OpCall || v.Op == OpCallValue }

// IsReceiver reports whether v is a method's receiver, which is its first parameter.
func (v *Value) IsReceiver() bool { return v.Op == OpParam && v.Index == 0 && v.Func().Recv != nil }

// Calls reports whether v calls the function with the given key.
func (v *Value) Calls(key string) bool { return v.Op == OpCall && v.Callee.Key == key }

// Bare strips conversions and mentions.
func (v *Value) Bare() *Value {
	for v.Op == OpConvert || v.Op == OpMention {
		v = v.Args[0]
	}
	return v
}

// Const returns the text of v if it is a constant.
func (v *Value) Const() (string, bool) {
	v = v.Bare()
	if v.Op != OpConst {
		return "", false
	}
	return v.Text, true
}

// IsConst reports whether v is the constant with the given text.
func (v *Value) IsConst(text string) bool {
	have, ok := v.Const()
	return ok && have == text
}

// IsNil reports whether v is nil by its spelling or by lacking an initialiser.
func (v *Value) IsNil() bool {
	v = v.Bare()
	return v.Op == OpNil || v.Op == OpNew && v.Is(Zero) && v.Type.Kind != Struct
}

// Producer returns the call of which v is a result, and which one.
func (v *Value) Producer() (call *Value, index int) {
	switch v = v.Bare(); {
	case v.Op == OpExtract:
		return v.Args[0], int(v.Index)
	case v.IsCall():
		return v, 0
	}
	return nil, 0
}

// Results returns the values that a call yields and that the program keeps.
func (v *Value) Results() []*Value {
	if v.Type.Kind != Opaque {
		return []*Value{v}
	}
	var results []*Value
	for _, use := range v.Uses {
		if use.Op == OpExtract {
			results = append(results, use)
		}
	}
	return results
}

// ErrorOf returns the error that a call yields, or nil.
func (v *Value) ErrorOf() *Value {
	for _, result := range v.Results() {
		if result.Type.IsError {
			return result
		}
	}
	return nil
}

// Stores yields the stores whose target is v itself.
func (v *Value) Stores(yield func(*Value) bool) {
	for _, use := range v.Uses {
		if use.Op == OpStore && use.Args[0] == v && !yield(use) {
			return
		}
	}
}

// Key returns the field or constant key that an OpStore, OpField or OpIndex names.
func (v *Value) Key() string {
	if index := v.Subscript(); index != nil {
		if index.Bare().Type.Kind != String {
			return ""
		}
		key, _ := index.Const()
		return key
	}
	return v.Text
}

// Subscript returns the index operand of an OpStore or OpIndex, or nil.
func (v *Value) Subscript() *Value {
	switch {
	case v.Op == OpIndex:
		return v.Args[1]
	case v.Op == OpStore && len(v.Args) == 3:
		return v.Args[2]
	}
	return nil
}

// Elements returns the elements of a slice literal or of packed arguments,
// or v itself if it is neither.
func (v *Value) Elements() []*Value {
	if v.Op != OpNew || v.Type.Kind != Slice {
		return []*Value{v}
	}
	var elements []*Value
	for store := range v.Stores {
		elements = append(elements, store.Args[1])
	}
	return elements
}

// Operands returns a call's arguments with the variadic ones unpacked.
func (v *Value) Operands() []*Value {
	last := len(v.Args) - 1
	if last < 0 || !v.Args[last].Is(Packed) {
		return v.Args
	}
	return append(v.Args[:last:last], v.Args[last].Elements()...)
}

// Arg returns the argument for the first of the named parameters that the callee has.
func (v *Value) Arg(names ...string) *Value {
	for _, name := range names {
		for i, param := range v.Callee.Params {
			if param == name && i < len(v.Args) {
				return v.Args[i]
			}
		}
	}
	return nil
}

// Compare orders values by their place in the source.
func (v *Value) Compare(w *Value) int {
	a, b := v.Place(), w.Place()
	if a.File == nil || b.File == nil {
		return 0
	}
	return a.Compare(b)
}

// Global returns the package and name of an OpGlobal.
func (v *Value) Global() (pkg, name string) {
	dot := strings.LastIndexByte(v.Text, '.')
	return v.Text[:dot], v.Text[dot+1:]
}

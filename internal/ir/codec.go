package ir

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Encode serialises p. The format is private to one build of toolvet.
//
// It is written by hand because the graph has cycles, and because every package
// above p decodes it again under go vet, where reflection would dominate the cost.
func Encode(p *Package) []byte {
	c := &codec{ids: map[any]int{}, stringIDs: map[string]int{}}
	c.pkg(p)
	return binary.BigEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data))
}

var errDamaged = errors.New("damaged package summary")

// Decode reverses Encode.
func Decode(data []byte) (p *Package, err error) {
	end := len(data) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, errDamaged
	}
	defer func() {
		if recover() != nil {
			p, err = nil, errDamaged
		}
	}()
	p = new(Package)
	(&codec{reading: true, data: data[:end]}).pkg(p)
	return p, nil
}

// A codec reads or writes. One walk serves both directions, so they cannot disagree.
type codec struct {
	reading bool
	data    []byte

	lastOffset, lastValue int32

	ids       map[any]int // writing
	stringIDs map[string]int
	objects   []any // reading
	strings   []string
	values    []Value
}

func number[N ~int | ~int16 | ~int32 | ~uint8](c *codec, n *N) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*n))
		return
	}
	u, size := binary.Uvarint(c.data)
	if size <= 0 {
		panic("short data")
	}
	*n, c.data = N(u), c.data[size:]
}

// near codes n by its distance from the last number of its sort, which mostly fits one byte.
func (c *codec) near(n, last *int32) {
	step := *n - *last
	zigzag := step<<1 ^ step>>31
	if number(c, &zigzag); c.reading {
		*n = *last + (zigzag>>1 ^ -(zigzag & 1))
	}
	*last = *n
}

func (c *codec) bool(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	if number(c, &n); c.reading {
		*b = n == 1
	}
}

func (c *codec) string(s *string) {
	id := c.stringIDs[*s]
	number(c, &id)
	size := len(*s)
	switch {
	case c.reading && id > 0:
		*s = c.strings[id-1]
	case c.reading:
		number(c, &size)
		*s, c.data = string(c.data[:size]), c.data[size:]
		c.strings = append(c.strings, *s)
	case id == 0:
		number(c, &size)
		c.data = append(c.data, *s...)
		c.stringIDs[*s] = len(c.stringIDs) + 1
	}
}

func list[T any](c *codec, items *[]T, each func(*T)) {
	n := len(*items)
	if number(c, &n); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}

// shared codes a pointer. Its first occurrence is followed by body, if there is one.
func shared[T any](c *codec, p **T, body func(*T)) {
	const null, fresh, firstID = 0, 1, 2
	id := null
	if !c.reading && *p != nil {
		if id = c.ids[*p]; id == null {
			id = fresh
			c.ids[*p] = len(c.ids) + firstID
		}
	}
	number(c, &id)
	switch {
	case c.reading && id == fresh:
		*p = new(T)
		c.objects = append(c.objects, *p)
	case c.reading && id != null:
		*p = c.objects[id-firstID].(*T)
	}
	if id == fresh && body != nil {
		body(*p)
	}
}

func (c *codec) span(s *Span) {
	c.near(&s.Start, &c.lastOffset)
	size := s.End - s.Start
	if number(c, &size); c.reading {
		s.End = s.Start + size
	}
}

func (c *codec) pkg(p *Package) {
	c.string(&p.Path)
	c.string(&p.Name)
	list(c, &p.Imports, c.string)
	number(c, &p.ValueCount)
	if c.reading {
		c.values = make([]Value, p.ValueCount)
	}
	list(c, &p.Files, func(file **File) {
		shared(c, file, func(f *File) {
			f.Package = p
			c.string(&f.Path)
			c.bool(&f.Generated)
			list(c, &f.Directives, c.directive)
		})
	})
	list(c, &p.Declared, func(d *Declared) {
		c.typ(&d.Type)
		list(c, &d.Methods, c.method)
	})
	list(c, &p.Funcs, func(f **Func) { shared(c, f, c.function) })
}

func (c *codec) directive(d *Directive) {
	number(c, &d.Verb)
	c.span(&d.Span)
	c.span(&d.Covers)
	list(c, &d.Rules, c.string)
	c.string(&d.Target)
	c.string(&d.Param)
	c.string(&d.Defect)
}

func (c *codec) method(m *Method) {
	c.string(&m.Name)
	c.string(&m.Signature)
	c.string(&m.Func)
}

func (c *codec) typ(p **Type) {
	shared(c, p, func(t *Type) {
		c.string(&t.ID)
		c.string(&t.Pkg)
		c.string(&t.Name)
		number(c, &t.Kind)
		c.bool(&t.IsError)
		c.typ(&t.Elem)
		list(c, &t.Fields, func(f *Field) {
			c.string(&f.Name)
			c.string(&f.JSON)
			number(c, &f.Kind)
			c.string(&f.Of)
		})
	})
}

func (c *codec) callee(callee *Callee) {
	c.string(&callee.Key)
	c.string(&callee.Pkg)
	c.string(&callee.Recv)
	c.string(&callee.Name)
	list(c, &callee.Params, c.string)
	c.bool(&callee.IsMethod)
	c.bool(&callee.ByPointer)
	c.bool(&callee.Variadic)
	list(c, &callee.Interface, c.method)
}

func (c *codec) function(f *Func) {
	c.string(&f.Key)
	c.string(&f.Name)
	shared(c, &f.File, nil)
	c.span(&f.Span)
	shared(c, &f.Parent, nil)
	c.typ(&f.Recv)
	list(c, &f.Params, c.valueRef)
	list(c, &f.Results, c.typ)

	list(c, &f.Blocks, func(b **Block) {
		if c.reading {
			*b = &Block{Func: f}
		}
		number(c, &(*b).Index)
	})
	blockRef := func(b **Block) {
		var index int32
		if !c.reading {
			index = (*b).Index
		}
		number(c, &index)
		*b = f.Blocks[index]
	}
	list(c, &f.Loops, func(loop **Loop) {
		shared(c, loop, func(l *Loop) {
			c.span(&l.Span)
			shared(c, &l.Parent, nil)
			blockRef(&l.Head)
			blockRef(&l.Body)
			c.valueRef(&l.Over)
		})
	})
	for _, b := range f.Blocks {
		list(c, &b.Succs, blockRef)
		list(c, &b.Preds, blockRef)
		shared(c, &b.Loop, nil)
		c.valueRef(&b.Cond)
		number(c, &b.Jump)
		c.span(&b.Stmt)
		list(c, &b.Values, c.valueRef)
		for _, v := range b.Values {
			v.Block = b
			c.value(v)
		}
	}
}

func (c *codec) valueRef(v **Value) {
	var id int32
	if *v != nil {
		id = (*v).ID + 1
	}
	if c.near(&id, &c.lastValue); c.reading && id > 0 {
		*v = &c.values[id-1]
		(*v).ID = id - 1
	}
}

func (c *codec) value(v *Value) {
	number(c, &v.Op)
	number(c, &v.Flags)
	number(c, &v.Index)
	c.span(&v.Span)
	c.typ(&v.Type)
	c.string(&v.Text)
	list(c, &v.Args, c.valueRef)
	if v.Op == OpCall || v.Op == OpFunc {
		shared(c, &v.Callee, c.callee)
	}
}

package toolcode

import (
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// Declarations are the sinks and sanitizers that directives and flags name, as "path.Name" or "path.Type.Member".
type Declarations struct {
	Sinks      map[string][]string // the parameters, where "" means all that can hold text
	Sanitizers map[string]bool
}

// NewDeclarations returns an empty set.
func NewDeclarations() Declarations { return Declarations{map[string][]string{}, map[string]bool{}} }

var receiverPunctuation = strings.NewReplacer("(", "", ")", "", "*", "")

// AddSink declares a function, with an optional ":PARAM", or a field. It also takes the form (*path.Type).Method.
func (d Declarations) AddSink(name string) {
	name, param, _ := strings.Cut(receiverPunctuation.Replace(name), ":")
	d.Sinks[name] = append(d.Sinks[name], param)
}

// AddSanitizer declares a function or an error type.
func (d Declarations) AddSanitizer(name string) {
	d.Sanitizers[receiverPunctuation.Replace(name)] = true
}

func (d Declarations) addDirectives(file *ir.File) {
	for _, directive := range file.Directives {
		switch directive.Verb {
		case ir.VerbSink:
			d.AddSink(directive.Target + ":" + directive.Param)
		case ir.VerbSanitizer:
			d.AddSanitizer(directive.Target)
		}
	}
}

// IsSanitizer reports whether the function or error type with the given key is declared fit for the model.
func (c *Code) IsSanitizer(key string) bool { return c.declared.Sanitizers[key] }

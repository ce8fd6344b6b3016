package turns

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
	"github.com/toolvet/toolvet/internal/toolcode"
)

// settings is what a package as a whole says of its conversations.
type settings struct {
	oneCall bool
	asks    bool
}

func (t *Turns) settingsOf(pkg *ir.Package) *settings {
	s := t.packages[pkg]
	if s != nil {
		return s
	}
	s = new(settings)
	t.packages[pkg] = s
	for _, fn := range pkg.Funcs {
		for v := range fn.Values {
			s.oneCall = s.oneCall || allowsOneCall(v)
			s.asks = s.asks || t.RequestAt(v) != nil
		}
	}
	return s
}

// OneCall reports whether fn's package, or one through which it makes its requests, turns parallel calls off.
func (t *Turns) OneCall(fn *ir.Func) bool {
	pkg := fn.File.Package
	return t.settingsOf(pkg).oneCall || slices.ContainsFunc(pkg.Imports, func(path string) bool {
		return t.Owns(path) && t.settingsOf(t.Package(path)).oneCall
	})
}

// allowsOneCall reports whether v turns parallel calls off, or may: by a field, a key, a JSON path or an option.
func allowsOneCall(v *ir.Value) bool {
	var setting string
	var operands []*ir.Value
	switch v.Op {
	case ir.OpStore:
		setting, operands = sdk.OneCallValue(v.Key()), v.Args[1:2]
	case ir.OpCall:
		setting, operands = sdk.OneCallValue(v.Callee.Name), v.Operands()
		for _, arg := range operands {
			if text, _ := arg.Const(); setting == "" && len(operands) > 1 && !strings.Contains(text, " ") {
				setting = sdk.OneCallValue(text)
			}
		}
	case ir.OpConst: // a request spelt as JSON
		return sdk.SpellsOneCall(v.Text)
	}
	return setting != "" && !slices.ContainsFunc(operands, func(operand *ir.Value) bool {
		text, _ := toolcode.Unwrapped(operand).Const()
		return (text == "true" || text == "false") && text != setting
	})
}

// Awaits reports whether code that is not in sight yet may still rework the messages that fn builds.
func (t *Turns) Awaits(fn *ir.Func) bool {
	if t.Complete() || t.settingsOf(fn.File.Package).asks || t.findMerges().packages[fn.File.Package] {
		return false
	}
	callers := map[*ir.Func]bool{fn.Outermost(): true}
	t.addCallers(callers)
	for caller := range callers {
		if caller.Exported() {
			return true
		}
	}
	return false
}

// KeptElsewhere reports whether fn tells a library or the server to remember the turns.
func (t *Turns) KeptElsewhere(fn *ir.Func) bool {
	keeps := func(l *sdk.Library) []string { return l.KeepsHistory }
	for v := range fn.Values {
		if v.Op == ir.OpNew && sdk.TypeName(v.Type).In(keeps) ||
			v.Op == ir.OpStore && (sdk.FieldName(v.Args[0].Type, v.Text).In(keeps) || sdk.ContinuesResponse(v.Key())) {
			return true
		}
	}
	return false
}

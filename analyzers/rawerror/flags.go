package rawerror

import (
	"fmt"
	"strings"

	"github.com/toolvet/toolvet/internal/toolcode"
)

var sinks, sanitizers nameList

func init() {
	Analyzer.Flags.Var(&sinks, "sinks", "comma-separated `names` of dependencies' functions and fields whose text reaches the model: path.Func[:PARAM], path.Type.Member")
	Analyzer.Flags.Var(&sanitizers, "sanitizers", "comma-separated `names` of dependencies' functions and error types whose text is fit for the model")
}

func declare(d toolcode.Declarations) {
	for _, name := range sinks {
		d.AddSink(name)
	}
	for _, name := range sanitizers {
		d.AddSanitizer(name)
	}
}

// A nameList is a flag that holds qualified names.
type nameList []string

func (l *nameList) String() string { return strings.Join(*l, ",") }

func (l *nameList) Set(list string) error {
	*l = strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	for _, name := range *l {
		if !strings.Contains(name[strings.LastIndexByte(name, '/')+1:], ".") {
			return fmt.Errorf("%q is not a qualified name such as example.com/pkg.Func", name)
		}
	}
	return nil
}

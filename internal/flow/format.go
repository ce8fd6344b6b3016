package flow

import (
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// Printed returns those of a formatting call's arguments that show in its output:
// an operand of %T or %p does not.
func Printed(call *ir.Value, args []*ir.Value) []*ir.Value {
	n := len(args)
	if n < 2 || !args[n-1].Is(ir.Packed) || !strings.HasSuffix(call.Callee.Name, "f") {
		return args
	}
	format, _ := args[n-2].Const()
	if !strings.Contains(format, "%T") && !strings.Contains(format, "%p") || strings.Contains(format, "%[") {
		return args
	}
	printed := args[: n-1 : n-1]
	verbs := Verbs(format)
	for i, operand := range args[n-1].Elements() {
		if i >= len(verbs) || verbs[i] != 'T' && verbs[i] != 'p' {
			printed = append(printed, operand)
		}
	}
	return printed
}

// Verbs returns the verb that takes each operand of a format.
func Verbs(format string) []byte {
	var verbs []byte
	for i := 0; i < len(format); i++ {
		if format[i] != '%' {
			continue
		}
		for i++; i < len(format) && strings.IndexByte("+-# 0123456789.*", format[i]) >= 0; i++ {
			if format[i] == '*' {
				verbs = append(verbs, 'd')
			}
		}
		if i < len(format) && format[i] != '%' {
			verbs = append(verbs, format[i])
		}
	}
	return verbs
}

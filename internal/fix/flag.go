package fix

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/toolvet/toolvet/internal/finding"
)

// setFlag flags the result built at a constructor call or composite literal.
func (r *rewrite) setFlag(at inspector.Cursor, when finding.Condition) bool {
	failed := "true"
	switch when {
	case finding.Always:
	case finding.OnError:
		failed = r.earlierFailure(at)
	case finding.Upstream:
		failed = r.upstreamFlag(at)
	}
	if failed == "" {
		return false
	}
	if lit := literal(at.Node()); lit != nil {
		return r.flagLiteral(lit, failed)
	}
	call, ok := at.Node().(*ast.CallExpr)
	return ok && (r.flagArgument(call, failed) || failed == "true" && r.useFailureTwin(call) || r.flagAfterwards(at, failed))
}

// flagField returns the failure flag of a struct or a pointer to one.
func (r *rewrite) flagField(t types.Type) *types.Var {
	if t == nil {
		return nil
	}
	fields, ok := deref(t).Underlying().(*types.Struct)
	for i := 0; ok && i < fields.NumFields(); i++ {
		field := fields.Field(i)
		tag, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ",")
		if (flagName.MatchString(field.Name()) || flagName.MatchString(tag)) && (field.Exported() || field.Pkg() == r.pkg.Types) {
			return field
		}
	}
	return nil
}

// flagValue spells failed as a value of the field, which may be an SDK's optional boolean.
func (r *rewrite) flagValue(field *types.Var, failed string) string {
	if isBasic(field.Type(), types.IsBoolean) {
		return failed
	}
	optional := namedType(field.Type())
	if optional == nil || optionalBools[key(optional)] == "" {
		r.unspellable = true
		return ""
	}
	return r.member(field.Pkg(), optionalBools[key(optional)]) + "(" + failed + ")"
}

func (r *rewrite) isFalse(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok && len(call.Args) == 1 {
		e = call.Args[0]
	}
	return r.text(e) == "false"
}

func (r *rewrite) flagLiteral(lit *ast.CompositeLit, failed string) bool {
	t := r.info.TypeOf(lit)
	if field := r.flagField(t); field != nil {
		old := r.keyed(lit, field.Name())
		return (old == nil || r.isFalse(old)) && r.setKey(lit, field.Name(), field.Name(), r.flagValue(field, failed))
	}
	if name := namedType(t); name != nil && failed == "true" {
		if status, ok := statusFlags[key(name)]; ok {
			return r.setKey(lit, status.field, status.field, r.spell(status.failed, name.Pkg()))
		}
	}
	if m, ok := t.Underlying().(*types.Map); ok && types.IsInterface(m.Elem()) {
		for _, keys := range flagKeys {
			if old := r.keyed(lit, keys[1]); r.keyed(lit, keys[0]) != nil && (old == nil || r.isFalse(old)) {
				return r.setKey(lit, keys[1], strconv.Quote(keys[1]), failed)
			}
		}
	}
	return false
}

// flagArgument replaces the false that a constructor is given for its flag.
func (r *rewrite) flagArgument(call *ast.CallExpr, failed string) bool {
	sig, ok := r.info.TypeOf(call.Fun).Underlying().(*types.Signature)
	for i := 0; ok && i < min(sig.Params().Len(), len(call.Args)); i++ {
		if flagName.MatchString(sig.Params().At(i).Name()) && r.text(call.Args[i]) == "false" {
			r.replace(call.Args[i], failed)
			return true
		}
	}
	return false
}

// useFailureTwin calls the constructor of failures that is declared beside the one of successes.
func (r *rewrite) useFailureTwin(call *ast.CallExpr) bool {
	fn := r.callee(call)
	if fn == nil || fn.Signature().Recv() != nil || r.flagField(r.info.TypeOf(call)) == nil {
		return false
	}
	if twin, ok := failureConstructors[key(fn)]; ok && twin.since.precedes(r.info.TypeOf(call)) {
		r.replace(calleeName(call), twin.name)
		return true
	}
	for _, words := range failureTwins {
		twin, ok := fn.Pkg().Scope().Lookup(strings.Replace(fn.Name(), words[0], words[1], 1)).(*types.Func)
		if ok && twin != fn && types.Identical(twin.Type(), fn.Type()) {
			r.replace(calleeName(call), twin.Name())
			return true
		}
	}
	return false
}

// flagAfterwards sets the flag on a result that a call returns.
func (r *rewrite) flagAfterwards(call inspector.Cursor, failed string) bool {
	field := r.flagField(r.typeAt(call))
	if field == nil || !inList(call.Parent()) {
		return false
	}
	set := "." + field.Name() + " = " + r.flagValue(field, failed)
	switch stmt := call.Parent().Node().(type) {
	case *ast.AssignStmt:
		if len(stmt.Lhs) == 1 && r.variable(stmt.Lhs[0]) != nil {
			r.insertAfter(stmt, r.text(stmt.Lhs[0])+set)
			return true
		}
	case *ast.ReturnStmt:
		if call.ParentEdgeIndex() == 0 {
			name := r.newVariable(stmt, "result", "toolResult", "reply")
			r.replaceRange(stmt.Pos(), stmt.Pos()+token.Pos(len("return")), name+" :=")
			r.replaceRange(call.Node().End()-1, call.Node().End(), r.indent(stmt.Pos(), ")\n"+name+set+"\nreturn "+name))
			return true
		}
	}
	return false
}

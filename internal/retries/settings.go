package retries

import (
	"slices"
	"strconv"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// settingsMadeBy returns the row for the retry settings of a framework that v makes, or nil.
func settingsMadeBy(v *ir.Value) *sdk.RetrySettings {
	if v.Op != ir.OpNew && v.Op != ir.OpCall || v.Type.Kind != ir.Struct {
		return nil
	}
	row := sdk.RetrySettingsOf(sdk.TypeName(v.Type))
	if row == nil || v.Op == ir.OpCall && !sdk.FuncName(v.Callee).Is(row.Default) {
		return nil
	}
	return row
}

func (f *finder) noteLateSetting(store *ir.Value) {
	if object := store.Args[0]; !store.Is(ir.Literal) && sdk.RetrySettingsOf(sdk.TypeName(object.Type)) != nil && settingsMadeBy(object) == nil {
		f.lateSettings[memberOf(store)] = true
	}
}

// checkSettings judges the retry settings that v makes.
func (f *finder) checkSettings(v *ir.Value) {
	row := settingsMadeBy(v)
	counts := f.Member(v, row.Count)
	repeats := len(counts) == 0 && v.Op == ir.OpCall || slices.ContainsFunc(counts, func(count *ir.Value) bool {
		text, _ := count.Const()
		n, err := strconv.Atoi(text)
		return err != nil || n >= row.Least
	})
	if !repeats {
		return
	}
	var predicates []*ir.Value
	for _, field := range slices.Backward(row.Predicates) {
		if f.lateSettings[member{v.Type.ID, field}] {
			return
		}
		if set := slices.DeleteFunc(f.Member(v, field), (*ir.Value).IsNil); len(set) > 0 {
			predicates = set
		}
	}
	if len(predicates) == 1 && row.Adapter != "" {
		predicates = predicates[0].Elements()
		for i, condition := range predicates {
			if call, _ := condition.Producer(); call != nil && call.Op == ir.OpCall && sdk.FuncName(call.Callee).Is(row.Adapter) {
				predicates[i] = call.Args[0]
			}
		}
	}
	try := func(forced map[*ir.Value]bool) trial {
		s := f.newScenario(nil)
		s.forced = forced
		retries := fact{telling: row.Gated || len(predicates) > 1}
		if len(predicates) == 1 {
			retries = s.ask(predicates[0], failure, row.Decision)
		}
		return trial{s, verdict{repeats: !retries.is(false), gated: retries.decides(), limited: true}}
	}
	r := Retry{
		At: v.Place(), Subject: ToolExecution, Operation: row.Repeats,
		Library: row.Library.Name, Remedy: "set " + row.Predicates[0] + " to a test for transient failures",
	}
	if row.AsksModel {
		r.Subject = ModelRequest
	}
	if t := try(nil); t.repeats {
		r.assess(t, try)
		f.add(r)
	}
}

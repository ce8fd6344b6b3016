package sdk_test

import (
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toolvet/toolvet/internal/harness"
	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

// TestNamesExist checks that every name in the tables is declared by some release
// of its library, or by its stand-in, that a fixture module requires.
func TestNamesExist(t *testing.T) {
	if testing.Short() {
		t.Skip("reads all of every SDK")
	}
	libraries, retriers := map[*sdk.Library]*index{}, map[*sdk.Retrier][]declaration{}
	for _, library := range sdk.Libraries {
		libraries[library] = &index{t: t, library: library}
	}
	harness.EachModule(t, func(t *testing.T, m harness.Module) {
		for _, d := range declarationsIn(t, m) {
			if x := libraries[sdk.Of(d.pkg)]; x != nil {
				x.declarations = append(x.declarations, d)
				x.names = append(x.names, sdk.FuncName(&ir.Callee{Pkg: d.pkg, Recv: d.owner, Name: d.name}))
			} else {
				retriers[sdk.RetrierOf(d.pkg)] = append(retriers[sdk.RetrierOf(d.pkg)], d)
			}
		}
	})
	for _, library := range sdk.Libraries {
		libraries[library].checkTables()
	}
	for _, row := range sdk.Runners {
		for _, name := range listsOf(row) {
			libraries[row.Library].want(name)
		}
	}
	for _, row := range sdk.RetrySettingsRows {
		x := libraries[row.Library]
		x.wantAnyOf(row.Types, append([]string{row.Count}, row.Predicates...))
		x.want(row.Default)
	}
	for _, retrier := range sdk.Retriers {
		for _, row := range listsOf(*retrier) {
			name, _, _ := strings.Cut(row, "=")
			if !slices.ContainsFunc(retriers[retrier], func(d declaration) bool { return name == d.name || name == path.Base(d.pkg)+"/"+d.name }) {
				t.Errorf("%s declares no %s", retrier.Name, name)
			}
		}
	}
}

// listsOf returns the names in all of a row's lists, so that a new list is checked without a word here.
func listsOf(row any) []string {
	var names []string
	for field, value := range reflect.ValueOf(row).Fields() {
		if list, ok := reflect.TypeAssert[[]string](value); ok && field.Name != "Paths" {
			names = append(names, list...)
		}
	}
	return names
}

// An index holds what all the releases of one library declare.
type index struct {
	t            *testing.T
	library      *sdk.Library
	declarations []declaration
	names        []sdk.Name // of each declaration
}

func (x *index) checkTables() {
	l := x.library
	for _, name := range slices.Concat(listsOf(*l), slices.Sorted(maps.Keys(l.Arguments)), []string{l.Validation, l.Server}) {
		x.want(name)
	}
	for _, row := range slices.Concat(l.ResultTypes, l.ResultFuncs) {
		x.want(row.Name, slices.Concat(row.ID, row.Tool, row.Text, []string{row.Flag, row.Role})...)
	}
	for _, row := range l.MessageFuncs {
		x.want(row.Name)
	}
	for _, row := range l.Requests {
		x.want(row.Name)
	}
	for _, row := range l.Handlers {
		x.want(row.Name)
		for _, method := range row.Methods {
			x.want("*." + method)
		}
	}
	for _, row := range l.Choices {
		owner, _, isField := strings.Cut(row.Name, ".")
		if x.want(row.Name); !isField {
			owner = row.Name
		}
		if len(row.Tool) > 0 {
			x.want(owner, row.Tool...)
		}
	}
}

// want checks that a row's name is declared, with each of the members in some release. Empty names stand for nothing.
func (x *index) want(row string, members ...string) {
	if row != "" {
		x.wantAnyOf([]string{row}, members)
	}
}

// wantAnyOf checks that all the rows are declared, and that each of the members belongs to one of them.
func (x *index) wantAnyOf(rows, members []string) {
	var have []string
	for _, row := range rows {
		declared := false
		for i, name := range x.names {
			if name.Is(row) {
				declared, have = true, append(have, x.declarations[i].members...)
			}
		}
		if !declared {
			x.t.Errorf("%s declares no %s", x.library.Name, row)
			return
		}
	}
	for _, member := range members {
		if member != "" && !slices.Contains(have, member) {
			x.t.Errorf("%s of %s has no member %s", rows[0], x.library.Name, member)
		}
	}
}

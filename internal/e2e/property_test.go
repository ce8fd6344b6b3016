package e2e

import (
	"flag"
	"fmt"
	"go/importer"
	"hash/crc32"
	"math/rand/v2"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

var (
	seed   = flag.Uint64("seed", 1, "seed of the edits in TestEditsChangeNothing")
	rounds = flag.Int("rounds", 4, "how often TestEditsChangeNothing applies each sort of edit to each program")
)

// An edit changes a program's text but not what it does.
type edit func(*program)

// Moving comes last, since the others take a program of one package.
var properties = []struct {
	name  string
	edits []edit
}{
	{"rename", []edit{rename}},
	{"log", []edit{addLogLine, addLogLine, addLogLine}},
	{"extract", []edit{extractExpression}},
	{"forward", []edit{extractBody}},
	{"move", []edit{moveFunction}},
	{"all", []edit{addLogLine, extractExpression, extractBody, rename, moveFunction}},
}

// TestEditsChangeNothing holds faulty and correct programs to their findings after random edits. To search further, run
//
//	go test ./internal/e2e -run TestEditsChangeNothing -seed 2 -rounds 40
func TestEditsChangeNothing(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	shared, std := string(archive.Files[0].Data), importer.Default()
	var programs []*program
	for _, file := range archive.Files[1:] {
		header, text, _ := strings.Cut(string(file.Data), "\n")
		findings := strings.TrimPrefix(header, "// finds")
		add := func(name string, round int, edits []edit) {
			dir := fmt.Sprintf("%s/%s%d", file.Name, name, round)
			p := &program{
				t: t, std: std, dir: dir, rand: rand.New(rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(dir))))),
				text: text + "\n" + shared, want: strings.Fields(findings),
			}
			for _, apply := range edits {
				apply(p)
			}
			programs = append(programs, p)
		}
		add("unchanged", 0, nil)
		for _, property := range properties {
			for round := range *rounds {
				add(property.name, round, property.edits)
			}
		}
	}

	root := t.TempDir()
	write(t, filepath.Join(root, "go.mod"), "module "+programsModule+"\n\ngo 1.26\n")
	for _, p := range programs {
		write(t, filepath.Join(root, p.dir, "main.go"), p.file("main", p.text))
		if p.moved != "" {
			write(t, filepath.Join(root, p.dir, lowerPackage, "moved.go"), p.file(lowerPackage, p.moved))
		}
	}
	found := map[string][]string{}
	for _, f := range check(t, root) {
		dir := strings.TrimSuffix(path.Dir(f.File), "/"+lowerPackage)
		found[dir] = append(found[dir], f.Rule+"/"+f.Kind)
	}
	for _, p := range programs {
		if got := slices.Sorted(slices.Values(found[p.dir])); !slices.Equal(got, p.want) {
			t.Errorf("%s: found %v, want %v, in\n%s\n%s", p.dir, got, p.want, p.text, p.moved)
		}
	}
}

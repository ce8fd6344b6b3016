//go:build unix

package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// largeModule is the number of lines from which a module counts as large.
const largeModule = 10_000

var coldPeers = map[string][]string{
	"vet":           {"go", "vet", "./..."},
	"staticcheck":   {"staticcheck", "./..."},
	"golangci-lint": {"golangci-lint", "run", "--no-config", "--allow-parallel-runners", "./..."},
}

func (b *bench) standalone(dir string, args ...string) command {
	return command{dir: dir, args: append([]string{b.tool("toolvet")}, args...), findings: 1}
}

// cold compares with each peer when every cache but the module cache is empty.
func (b *bench) cold(m *module) error {
	own, err := b.medians(b.withEmptyCaches(b.standalone(m.dir)))
	if err != nil {
		return err
	}
	for _, name := range b.peers {
		peer, err := (&bench{runs: 1}).medians(b.withEmptyCaches(command{dir: m.dir, args: coldPeers[name], findings: 1}))
		if err != nil {
			return err
		}
		comparison[seconds]{m.String(), "CPU, empty caches", own[0].cpu, name, peer[0].cpu}.wantLess(b, 50)
	}
	return nil
}

func (b *bench) withEmptyCaches(c command) trial {
	caches := filepath.Join(b.scratch, "caches")
	for _, name := range []string{"GOCACHE", "STATICCHECK_CACHE", "GOLANGCI_LINT_CACHE"} {
		c.env = append(c.env, name+"="+filepath.Join(caches, name))
	}
	return func() (command, error) { return c, os.RemoveAll(caches) }
}

// stock compares with the same analyzers in the stock driver.
func (b *bench) stock(m *module) error {
	u, err := b.warmMedians(
		always(b.standalone(m.dir)),
		always(command{dir: m.dir, args: []string{b.tool("stock"), "-test=false", "./..."}, findings: 3}),
	)
	if err != nil {
		return err
	}
	comparison[seconds]{m.String(), "CPU, warm", u[0].cpu, "multichecker", u[1].cpu}.wantLess(b, 5)
	comparison[megabytes]{m.String(), "memory, warm", u[0].memory, "multichecker", u[1].memory}.wantLess(b, 5)
	return nil
}

// edit compares the commit hook with go vet after a function is added to a
// widely imported package, in a copy of the module.
func (b *bench) edit(m *module) error {
	dir := filepath.Join(b.scratch, "edited")
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(m.dir)); err != nil {
		return err
	}
	hookAfterEdit := func() (command, error) {
		addition := fmt.Sprintf("\nfunc Added%s() {}\n", rand.Text())
		return b.standalone(dir, m.hotFile), copyWithSuffix(filepath.Join(dir, m.hotFile), filepath.Join(m.dir, m.hotFile), addition)
	}
	u, err := b.warmMedians(hookAfterEdit, always(command{dir: dir, args: coldPeers["vet"], findings: 1}))
	if err != nil {
		return err
	}
	comparison[seconds]{m.String(), "elapsed, one changed file", u[0].wall, "vet", u[1].wall}.wantWithin(b, 1)
	return nil
}

// vettool compares with an empty analyzer under go vet, with packages compiled but no result cached.
func (b *bench) vettool(m *module) error {
	under := func(tool string) trial {
		// go vet keys its results by the tool's bytes.
		fresh := b.tool(tool + "-fresh")
		c := command{dir: m.dir, args: []string{"go", "vet", "-vettool=" + fresh, "-json", "./..."}}
		return func() (command, error) { return c, copyWithSuffix(fresh, b.tool(tool), rand.Text()) }
	}
	u, err := b.warmMedians(under("toolvet"), under("empty"))
	if err != nil {
		return err
	}
	limit := 1.15
	if m.lines >= largeModule {
		limit = 1.3
	}
	comparison[seconds]{m.String(), "CPU, as a vet tool", u[0].cpu, "empty analyzer", u[1].cpu}.wantWithin(b, limit)
	return nil
}

func (b *bench) memory(m *module) error {
	u, err := b.medians(always(b.standalone(m.dir)))
	if err != nil {
		return err
	}
	limit := megabytes(500 * max(1, float64(m.lines)/100_000))
	comparison[megabytes]{m.String(), "peak memory", u[0].memory, "limit", limit}.wantWithin(b, 1)
	return nil
}

// copyWithSuffix streams, because a child's peak memory starts from that of this process.
func copyWithSuffix(to, from, suffix string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	copied, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o700)
	if err == nil {
		_, err = io.Copy(copied, io.MultiReader(source, strings.NewReader(suffix)))
		err = errors.Join(err, copied.Close())
	}
	return errors.Join(err, source.Close())
}

package harness

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"
)

// Main builds the main package in dir as the program name, puts it first on PATH, and runs the tests.
func Main(m *testing.M, name, dir string) {
	if err := runWith(m, name, dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWith(m *testing.M, name, dir string) error {
	// The space is there because hosts have tripped over one.
	bin, err := os.MkdirTemp("", name+" bin")
	if err != nil {
		return err
	}
	defer os.RemoveAll(bin)
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	if out, err := exec.Command("go", "build", "-C", dir, "-o", filepath.Join(bin, name), ".").CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", name, err, out)
	}
	if err := os.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH")); err != nil {
		return err
	}
	m.Run()
	return nil
}

// Run runs a program in dir and returns its standard output. Its exit status must be one of statuses.
func Run(t *testing.T, dir string, statuses []int, program string, args ...string) []byte {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	stdout, err := cmd.Output()
	if !slices.Contains(statuses, cmd.ProcessState.ExitCode()) {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return stdout
}

//go:embed shop.txtar
var shop []byte

// WriteShop writes a small faulty project that needs no SDK into dir. Files that dir already has stay.
func WriteShop(dir string) error {
	for _, f := range txtar.Parse(shop).Files {
		name := filepath.Join(dir, f.Name)
		if _, err := os.Stat(name); err == nil {
			continue
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, f.Data, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// Scripts runs the test scripts in dir. Each starts in a copy of shop.txtar at $WORK/shop, finds toolvet's
// source at $TOOLVET_SRC, and has two more commands: "exits STATUS PROGRAM ARGS..." and "capture VARIABLE",
// which stores the last standard output.
func Scripts(t *testing.T, dir string) {
	t.Helper()
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			// The go command needs its caches and settings. GitHub's checkout would change printed paths.
			for _, entry := range os.Environ() {
				if name, value, _ := strings.Cut(entry, "="); !slices.Contains([]string{"PWD", "TMPDIR", "WORK", "GITHUB_WORKSPACE"}, name) {
					env.Setenv(name, value)
				}
			}
			env.Setenv("TOOLVET_SRC", Root())
			env.Cd = filepath.Join(env.WorkDir, "shop")
			return WriteShop(env.Cd)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "capture": capture},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARGS...")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func capture(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: capture VARIABLE")
	}
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}

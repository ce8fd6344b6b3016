package load

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// A goCommand runs the user's go command.
type goCommand struct {
	path       string
	listFlags  []string
	overlayDir string
}

func newGoCommand(tags []string, overlay map[string][]byte) (*goCommand, error) {
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, fmt.Errorf("the go command is needed to find packages; install Go or add it to PATH: %w", err)
	}
	g := &goCommand{path: path}
	if len(tags) > 0 {
		g.listFlags = append(g.listFlags, "-tags="+strings.Join(tags, ","))
	}
	if len(overlay) > 0 {
		if err := g.writeOverlay(overlay); err != nil {
			g.close()
			return nil, err
		}
	}
	return g, nil
}

// writeOverlay shows the overlay to go list, since it may change imports.
func (g *goCommand) writeOverlay(overlay map[string][]byte) (err error) {
	if g.overlayDir, err = os.MkdirTemp("", "toolvet-overlay-"); err != nil {
		return err
	}
	replace := map[string]string{}
	for path, content := range overlay {
		replace[path] = filepath.Join(g.overlayDir, strconv.Itoa(len(replace)))
		if err := os.WriteFile(replace[path], content, 0o600); err != nil {
			return err
		}
	}
	index, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return err
	}
	indexPath := filepath.Join(g.overlayDir, "overlay.json")
	g.listFlags = append(g.listFlags, "-overlay="+indexPath)
	return os.WriteFile(indexPath, index, 0o600)
}

func (g *goCommand) close() {
	_ = os.RemoveAll(g.overlayDir) // a leftover temporary directory harms no result
}

func (g *goCommand) run(dir string, env []string, args ...string) ([]byte, error) {
	cmd := exec.Command(g.path, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil && stderr.Len() > 0 {
		return nil, errors.New(oneLine(stderr.String()))
	}
	return out, err
}

// oneLine joins the lines of a message from the go command, less its progress reports.
func oneLine(message string) string {
	var words []string
	for line := range strings.Lines(message) {
		if !strings.HasPrefix(line, "go: downloading ") {
			words = append(words, strings.Fields(line)...)
		}
	}
	return strings.Join(words, " ")
}

// goEnv holds the settings that apply in one module, which may choose its own toolchain.
type goEnv struct {
	GOVERSION, GOWORK, GOFLAGS, GOARCH, GOCACHE string
}

func (g *goCommand) env(dir string) (env goEnv, err error) {
	out, err := g.run(dir, nil, "env", "-json", "GOVERSION", "GOWORK", "GOFLAGS", "GOARCH", "GOCACHE")
	if err != nil {
		return env, err
	}
	err = json.Unmarshal(out, &env)
	return env, err
}

// checkSkew refuses a Go whose standard library may be beyond this binary's type checker.
func (e goEnv) checkSkew() error {
	built, installed := language(runtime.Version()), language(e.GOVERSION)
	if built != "" && version.Compare(built, installed) < 0 {
		return fmt.Errorf("this toolvet was built with %s and cannot read code for the installed %s; rebuild it with that Go", built, installed)
	}
	return nil
}

// cacheIsCold samples the build cache, which spreads its entries evenly over 256 directories.
func (e goEnv) cacheIsCold() bool {
	for _, shard := range []string{"00", "40", "80", "c0"} {
		if entries, _ := os.ReadDir(filepath.Join(e.GOCACHE, shard)); len(entries) > 0 {
			return false
		}
	}
	return true
}

// language returns "go1.26" for "go1.26.8 X:boringcrypto" and the like.
func language(goVersion string) string {
	release, _, _ := strings.Cut(strings.TrimPrefix(goVersion, "devel "), " ")
	return version.Lang(release)
}

// listed is go list's description of a package.
type listed struct {
	ImportPath, Name, Dir             string
	GoFiles, CgoFiles, InvalidGoFiles []string
	Imports, Match                    []string
	ImportMap                         map[string]string
	DepOnly, Standard                 bool
	Module                            *listedModule
	Error                             *struct{ Pos, Err string }
}

type listedModule struct {
	Path, Version, Dir, GoVersion string
	Main                          bool
	Replace                       *listedModule
}

// Asking for these fields alone spares go list from hashing files and from
// resolving embed patterns, so a missing embedded file goes unnoticed.
const listedFields = "ImportPath,Name,Dir,GoFiles,CgoFiles,InvalidGoFiles,Imports,Match,ImportMap,DepOnly,Standard,Module,Error"

// list returns a build's packages and their dependencies, each after those it imports.
func (g *goCommand) list(b *build) ([]listed, error) {
	args := append([]string{"list", "-e", "-deps", "-json=" + listedFields, "-buildvcs=false", "-pgo=off"}, g.listFlags...)
	if strings.Contains(b.env.GOFLAGS, "-mod=mod") {
		args = append(args, "-mod=readonly") // never edit go.mod or go.sum
	}
	env := []string{"GOGC=400"}
	if b.env.cacheIsCold() {
		// Indexing whole modules for later runs would double the cost of this one.
		env = append(env, "GODEBUG="+strings.TrimPrefix(os.Getenv("GODEBUG")+",goindex=0", ","))
	}
	if b.env.GOWORK == "" {
		env = append(env, "GOWORK=off")
	}
	out, err := g.run(b.dir, env, append(append(args, "--"), b.patterns...)...)
	if err != nil {
		return nil, err
	}
	var packages []listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

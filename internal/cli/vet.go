package cli

import (
	"crypto/sha256"
	"flag"
	"fmt"
	goversion "go/version"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/toolvet/toolvet/analyzers"
	"github.com/toolvet/toolvet/internal/ruleflags"
)

// calledByVet recognises the three calls of the go vet protocol.
func calledByVet(args []string) bool {
	if len(args) == 0 {
		return false
	}
	if slices.Equal(args, []string{"-V=full"}) || slices.Equal(args, []string{"-flags"}) {
		return true
	}
	// go vet names its file by an absolute path, unlike a user's "-baseline old.cfg".
	last := args[len(args)-1]
	return strings.HasSuffix(last, ".cfg") && filepath.IsAbs(last)
}

// serveVet answers go vet, and exits.
func serveVet() {
	ruleflags.DefineStrict(flag.CommandLine)
	flag.BoolFunc("V", "print version and exit", func(string) error {
		if err := printBuildID(); err != nil {
			warn("%v", err)
			os.Exit(exitTrouble)
		}
		os.Exit(exitClean)
		return nil
	})
	unitchecker.Main(analyzers.All()...)
}

// printBuildID replaces unitchecker's answer to -V=full, which go vet cannot parse when the
// binary's path has a space. It is also the one call whose error go vet shows just once.
func printBuildID() error {
	// The go command puts its own version in its tools' environment.
	installed, built := goversion.Lang(os.Getenv("GOVERSION")), goversion.Lang(runtime.Version())
	if built != "" && goversion.Compare(installed, built) > 0 {
		return fmt.Errorf("this binary was built with %s and cannot read code for %s; rebuild toolvet with the installed Go", built, installed)
	}
	path, err := os.Executable()
	if err != nil {
		return err
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("toolvet version devel buildID=%x\n", sha256.Sum256(binary))
	return err
}

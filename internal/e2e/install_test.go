//go:build install

package e2e

import (
	"testing"

	"github.com/toolvet/toolvet/internal/harness"
)

// TestInstall installs the last commit in each way that the docs describe. It needs git, bash and pre-commit.
func TestInstall(t *testing.T) { harness.Scripts(t, "testdata/install") }

package sdk_test

import (
	"testing"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/sdk"
)

func TestIsLogging(t *testing.T) {
	for _, test := range []struct {
		pkg, receiver string
		want          bool
	}{
		{"log/slog", "", true},
		{"github.com/rs/zerolog", "Event", true},
		{"k8s.io/klog/v2", "", true},
		{"example.com/shop/catalog", "AuditLogger", true},
		{"example.com/shop/catalog", "Client", false},
		{"example.com/chat", "Dialog", false},
		{"example.com/auth", "LoginService", false},
		{"example.com/topology", "", false},
	} {
		if got := sdk.IsLogging(&ir.Callee{Pkg: test.pkg, Recv: test.receiver, Name: "Add"}); got != test.want {
			t.Errorf("%s.%s: got %t", test.pkg, test.receiver, got)
		}
	}
}

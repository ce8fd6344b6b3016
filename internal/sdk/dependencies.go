package sdk

import (
	"slices"
	"strings"

	"github.com/toolvet/toolvet/internal/ir"
)

// This file tells what the functions of other dependencies do, since their bodies are not read.

// errorContents says what the errors of a package, type or function put in their text.
var errorContents = map[string]string{
	"os":                         "a file path",
	"io/fs":                      "a file path",
	"io/ioutil.ReadFile":         "a file path",
	"io/ioutil.WriteFile":        "a file path",
	"path/filepath.Walk":         "a file path",
	"path/filepath.WalkDir":      "a file path",
	"path/filepath.EvalSymlinks": "a file path",
	"net/http.Client":            "a URL",
	"net/http.Get":               "a URL",
	"net/http.Head":              "a URL",
	"net/http.Post":              "a URL",
	"net/http.PostForm":          "a URL",
	"net/url.Parse":              "a URL",
	"net.Dial":                   "a network address",
	"net.Dialer":                 "a network address",
}

// ErrorHolds says what a function's errors are known to contain, or "".
func ErrorHolds(callee *ir.Callee) string {
	for _, key := range []string{callee.Key, callee.Pkg + "." + callee.Recv, callee.Pkg} {
		if content, ok := errorContents[key]; ok {
			return content
		}
	}
	return ""
}

// IsEncoder reports whether a dependency's function marshals a value.
func IsEncoder(callee *ir.Callee) bool {
	return strings.HasPrefix(callee.Name, "Marshal") || callee.Name == "Encode" && callee.Recv == "Encoder" || callee.Key == "encoding/json.Indent"
}

// IsParser reports whether a dependency's function reads a value from text and does nothing else.
func IsParser(callee *ir.Callee) bool {
	switch callee.Name {
	case "Atoi", "Validate", "Compile", "DecodeString", "LoadLocation", "QueryUnescape", "PathUnescape", "Unquote", "Sscanf", "Match", "MatchString":
		return true
	}
	return strings.HasPrefix(callee.Name, "Parse") && !strings.Contains(callee.Name, "File") && !strings.Contains(callee.Name, "Dir")
}

// WaitsForCommand reports whether a function's error is, as a rule, a command's exit status.
func WaitsForCommand(callee *ir.Callee) bool {
	return callee.Pkg == "os/exec" && slices.Contains(names("Run Output CombinedOutput Wait"), callee.Name)
}

// TestsExistence reports whether a function's error means, as a rule, that something is not there.
func TestsExistence(callee *ir.Callee) bool {
	return slices.Contains(names("os.Stat os.Lstat os/exec.LookPath"), callee.Key) || callee.Pkg == "embed" || callee.Pkg == "io/fs"
}

// PassesErrorsOn reports whether a dependency's function fails only with the errors that it is given, or gets from a callback.
func PassesErrorsOn(callee *ir.Callee) bool {
	name := ir.PackageName(callee.Pkg)
	return name == "retry" || name == "backoff" || name == "failsafe" || name == "singleflight"
}

var computingPackages = names(`bytes cmp encoding/base64 encoding/hex encoding/json errors iter maps math math/big net/mail net/netip
	net/url path reflect regexp slices sort strconv strings time unicode unicode/utf8`)

// OnlyComputes reports whether a dependency's function does no I/O and waits for nothing.
func OnlyComputes(callee *ir.Callee) bool {
	switch callee.Pkg {
	case "":
		return callee.Name != "delete" && callee.Name != "close"
	case "fmt":
		return !strings.HasPrefix(callee.Name, "Print")
	case "path/filepath":
		return slices.Contains(names("Base Clean Dir Ext FromSlash IsAbs IsLocal Join Match Rel Split ToSlash"), callee.Name)
	}
	return slices.Contains(computingPackages, callee.Pkg) && callee.Name != "Sleep" || IsParser(callee) ||
		Of(callee.Pkg) != nil && !slices.Contains(callee.Params, "ctx") ||
		slices.Contains(names("mapstructure cast lo uuid validator"), ir.PackageName(callee.Pkg))
}

// withoutLogLookAlikes drops the words that only happen to contain "log". Loggers' names run words together, as zerolog's does.
var withoutLogLookAlikes = strings.NewReplacer(
	"catalog", "", "dialog", "", "analog", "", "backlog", "", "changelog", "", "prolog", "",
	"logy", "", "logic", "", "login", "", "logout", "",
)

// IsLogging reports whether a function only records its arguments.
func IsLogging(callee *ir.Callee) bool {
	name := strings.ToLower(ir.PackageName(callee.Pkg) + "." + callee.Recv)
	return strings.Contains(withoutLogLookAlikes.Replace(name), "log") || strings.HasPrefix(name, "zap.") || Beneath(callee.Pkg, "go.opentelemetry.io") ||
		callee.Pkg == "fmt" && strings.HasPrefix(callee.Name, "Print")
}

var (
	httpClients = names(`github.com/go-resty/resty resty.dev github.com/imroc/req github.com/valyala/fasthttp
		github.com/cloudwego/hertz/pkg/app/client`)
	browserDrivers = names(`github.com/go-rod/rod github.com/chromedp/chromedp github.com/playwright-community/playwright-go
		github.com/tebeka/selenium`)
	modelEndpoints = names("/chat/completions :generateContent :streamGenerateContent api.anthropic.com/v1/messages api.openai.com/v1/responses")
)

// IsHTTPClient reports whether a package is an HTTP client that, like net/http, returns no error for a bad status.
func IsHTTPClient(importPath string) bool { return Beneath(importPath, httpClients...) }

// DrivesBrowser reports whether a package works on web pages, where a step fails until the page is ready for it.
func DrivesBrowser(importPath string) bool { return Beneath(importPath, browserDrivers...) }

// IsModelEndpoint reports whether text is part of a URL at which a model answers.
func IsModelEndpoint(text string) bool {
	return slices.ContainsFunc(modelEndpoints, func(endpoint string) bool { return strings.Contains(text, endpoint) })
}

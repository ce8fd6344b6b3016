package sdk

import "slices"

// A Retrier is a library that repeats a function. Its lists name functions, methods, types and fields
// without their package or owner; "Name=value" means a setting with that constant as its first operand.
type Retrier struct {
	Name string
	Path string   // without major version; packages beneath it count
	Runs []string // take the function to repeat
	// Policies, if any, are the settings without which nothing is repeated.
	Policies []string
	// PolicyFunc is the function type, if any, whose values are settings rather than callbacks.
	PolicyFunc string

	// Marks wrap an error that is not to be retried or, if OptIn is set, the only errors that are.
	Marks []string
	OptIn bool
	// Delays make an error that only says when to try again.
	Delays []string
	// RetryIf and AbortIf take a predicate, which overrides the marks. RetryOn takes the errors to retry.
	RetryIf, AbortIf, RetryOn []string
	// Gates are the other settings that tell errors apart.
	Gates []string

	// Once allows no second attempt. Endless lifts the limit, unless one of Caps sets another.
	Once, Endless, Caps []string

	// Remedy says how to tell it which errors to retry.
	Remedy string
}

// Retriers lists the retry libraries.
var Retriers = []*Retrier{
	{
		Name: "avast/retry-go", Path: "github.com/avast/retry-go",
		Runs:    names("Do DoWithData"),
		Marks:   names("Unrecoverable"),
		RetryIf: names("RetryIf"),
		Gates:   names("AttemptsForError"),
		Once:    names("Attempts=1"),
		Endless: names("Attempts=0 UntilSucceeded"),
		Caps:    names("WithThrottle WithFixedTokenBucketThrottle"),
		Remedy:  "pass retry.RetryIf a test for transient failures",
	},
	{
		Name: "cenkalti/backoff", Path: "github.com/cenkalti/backoff",
		Runs:    names("Retry RetryWithData RetryNotify RetryNotifyWithData RetryNotifyWithTimer RetryNotifyWithTimerAndData"),
		Marks:   names("Permanent PermanentError"),
		Delays:  names("RetryAfter"),
		Once:    names("WithMaxRetries=0 WithMaxTries=1 StopBackOff"),
		Endless: names("NewConstantBackOff ConstantBackOff ZeroBackOff WithMaxElapsedTime=0 MaxElapsedTime=0"),
		// Since v5, which has WithBackOff, the limit on time is not the policy's but the call's.
		Caps:   names("WithMaxRetries WithMaxTries WithBackOff"),
		Remedy: "wrap all but transient failures in backoff.Permanent",
	},
	{
		Name: "sethvargo/go-retry", Path: "github.com/sethvargo/go-retry",
		Runs: names("Do DoValue Constant Exponential Fibonacci"), PolicyFunc: "Backoff",
		Marks: names("RetryableError"), OptIn: true,
		Once:    names("WithMaxRetries=0"),
		Endless: names("Constant Exponential Fibonacci NewConstant NewExponential NewFibonacci"),
		Caps:    names("WithMaxRetries WithMaxDuration"),
		Remedy:  "wrap only transient failures in retry.RetryableError",
	},
	{
		Name: "failsafe-go", Path: "github.com/failsafe-go/failsafe-go",
		Runs:     names("Run Get RunWithExecution GetWithExecution RunAsync GetAsync RunAsyncWithExecution GetAsyncWithExecution RunWithExecutionAsync GetWithExecutionAsync"),
		Policies: names("retrypolicy/NewBuilder retrypolicy/NewWithDefaults retrypolicy/Builder retrypolicy/WithDefaults"),
		RetryIf:  names("HandleIf"),
		AbortIf:  names("AbortIf"),
		RetryOn:  names("HandleErrors HandleErrorTypes"),
		Gates:    names("AbortOnErrors AbortOnErrorTypes"),
		Once:     names("WithMaxRetries=0 WithMaxAttempts=1"),
		Endless:  names("WithMaxRetries=-1 WithMaxAttempts=-1 WithMaxAttempts=0"),
		Caps:     names("WithMaxDuration WithBudget timeout/New timeout/NewBuilder timeout/With timeout/Builder"),
		Remedy:   "give the policy's HandleIf a test for transient failures",
	},
}

// RetrierOf returns the retry library that a package belongs to, or nil.
func RetrierOf(importPath string) *Retrier {
	if i := slices.IndexFunc(Retriers, func(r *Retrier) bool { return Beneath(importPath, r.Path) }); i >= 0 {
		return Retriers[i]
	}
	return nil
}

// RetrySettings describes a struct that tells a framework to repeat what fails.
type RetrySettings struct {
	Library *Library
	Types   []string
	Default string // a function that returns settings with several attempts and no predicate
	// Repeats says what is repeated.
	Repeats   string
	AsksModel bool
	// Count is the field that allows a second attempt when it is at least Least.
	Count string
	Least int
	// Predicates are the fields that choose the failures, the one that prevails first.
	// Each is given the error, or a struct that holds it, as its last parameter.
	Predicates []string
	// Adapter is the function that makes an element of such a field, if it is a list, from a predicate.
	Adapter string
	// Decision is the field that holds the answer, for a predicate that returns a struct.
	Decision string
	// Gated is set when it retries only transient failures unless told otherwise.
	Gated bool
}

var retrySettings = []RetrySettings{
	{
		Library: &eino, Types: names("adk/ModelRetryConfig adk/TypedModelRetryConfig"), Repeats: "the model request", AsksModel: true,
		Count: "MaxRetries", Least: 1, Predicates: names("ShouldRetry IsRetryAble"), Decision: "Retry",
	},
	{
		Library: &adk, Types: names("workflow/RetryConfig"), Default: "workflow/DefaultRetryConfig", Repeats: "the node",
		Count: "MaxAttempts", Least: 2, Predicates: names("ShouldRetry"),
	},
	{
		Library: &trpcAgent, Types: names("tool/RetryPolicy"), Repeats: "the tool call",
		Count: "MaxAttempts", Least: 2, Predicates: names("RetryOn"), Gated: true,
	},
	{
		Library: &trpcAgent, Types: names("graph/RetryPolicy"), Repeats: "the node",
		Count: "MaxAttempts", Least: 2, Predicates: names("RetryOn"), Adapter: "graph/RetryOnPredicate", Gated: true,
	},
}

// RetrySettingsOf returns the row for a type of retry settings, or nil.
func RetrySettingsOf(n Name) *RetrySettings {
	for i, row := range retrySettings {
		if row.Library == n.Library && slices.ContainsFunc(row.Types, n.Is) {
			return &retrySettings[i]
		}
	}
	return nil
}

package words

import (
	"slices"
	"strings"
)

// Phrases that name a class of failure.
var (
	NotFound = List(`not found, notfound, no such, not exist, not exists, doesnt exist, nonexistent, no rows, no longer exists,
		unknown tool, unknown function, unknown command, unknown action, unknown operation, unknown method, unknown argument,
		unknown parameter, unknown field, unknown type, unknown format, could not find, cannot find, couldnt find, 404`)
	Invalid = List(`invalid, malformed, required, missing, must, bad request, bad input, bad argument, bad arguments, bad args,
		unsupported, not supported, not valid, not a valid, validation, out of range, too long, too large, too big, cannot be empty,
		unrecognized, unrecognised, unprocessable, already exists, conflict, 400, 422`)
	Denied = List(`denied, permission, forbidden, unauthorized, unauthorised, unauthenticated, not allowed, not permitted,
		not authorized, not authorised, declined, 401, 403`)
	Transient = List(`transient, temporary, temporarily, timeout, timed out, deadline, rate limit, rate limited, ratelimit, too many,
		throttled, throttling, unavailable, overloaded, retryable, quota, canceled, cancelled, 429, 503`)
	// What tells the model its next step serves as well as a category.
	advice     = List("please, make sure, ensure, instead, are allowed, is allowed, exceeds, ambiguous")
	categories = slices.Concat(NotFound, Denied, Transient, advice)
	no, found  = List("no"), List("found") // as in "no order found"
	upstream   = List("response, reply")
)

// NamesCategory reports whether a text or identifier names a class of failure.
// An invalid response is none: it does not mean that the model's input was invalid.
func NamesCategory(text string) bool {
	return categories.In(text) || Invalid.In(text) && !upstream.In(text)
}

var categoryMembers = List("category, code, kind, class, reason, error type, status")

// IsCategoryMember reports whether a field or key is named for holding a category.
func IsCategoryMember(name string) bool {
	return categoryMembers.In(name)
}

var failureWords = List(`error, errors, failed, failure, fail, unable, cannot, cant, could not, couldnt, invalid, denied, exception,
	panic, panicked, went wrong, unknown tool, unknown function, is required, are required, missing required, must be, not found`)

// SaysFailed reports whether a text says that something went wrong.
func SaysFailed(text string) bool { return failureWords.In(text) }

// stockWords make up the phrases that say no more than "it failed".
var stockWords = strings.Fields(`a an the there was were has have is it this that with while when during in on of to for your our my we i
	error errors err failure fail failed failing exception problem issue wrong something went bad unsuccessful
	internal server unknown unexpected generic general occurred occured happened encountered sorry oops
	tool function call calling execution execute executing run running request operation action process processing handle handling
	complete completed unable could couldnt not be did didnt work please try again later status false true ok success message result`)

var stockFailures = List("error, errors, err, failure, fail, failed, exception, problem, wrong, unsuccessful, oops, unable, could not, couldnt")

// IsStockFailure reports whether a text says that something failed, and nothing else.
func IsStockFailure(text string) bool {
	return stockFailures.In(text) && !slices.ContainsFunc(Split(text), func(word string) bool { return !slices.Contains(stockWords, word) })
}

var stepOpenings = List("failed to, unable to, could not, couldnt, error, cannot")

// NamesOnlyStep reports whether a text names the step that failed, and no cause.
func NamesOnlyStep(text string) bool {
	words := Split(text)
	short := len(words) > 1 && len(words) <= 8 && !strings.ContainsAny(strings.TrimRight(text, ". "), ":;,.(")
	return short && !NamesCategory(text) && !slices.Contains(words, "because") && (stepOpenings.start(words) || words[len(words)-1] == "failed")
}

// IsFiller reports whether a text adds nothing to what stands beside it, as "Error: %v" does.
func IsFiller(text string) bool {
	return !slices.ContainsFunc(Split(text), func(word string) bool { return !slices.Contains(stockWords, word) })
}

var (
	successes = List("successfully, success, succeeded, but, however, was created, was saved, was written, was sent, warning")
	rejection = slices.Concat(Invalid, List("error, please provide, expected, cannot, at most, at least, too many, maximum"))
	unknown   = slices.Concat(NotFound, List("unknown, unsupported, unrecognized, not available, not registered, no tool"))

	// Exit holds the phrases that report how a command ended.
	Exit = List("exit code, exit status, exited, exitcode")
)

// SaysSucceeded reports whether a text claims that the work, or its main part, was done.
func SaysSucceeded(text string) bool {
	return successes.In(text) && !OpensWithFailure(text) && !strings.Contains(text, "success\n")
}

// RejectsArguments reports whether a text complains of a call's arguments.
// The text has one part on each line, and a part that says something else makes it a mere remark.
func RejectsArguments(text string) bool {
	for part := range strings.Lines(text) {
		if len(Split(part)) > 1 && !rejection.In(part) {
			return false
		}
	}
	return rejection.In(text)
}

// SaysUnknownTool reports whether a text says that there is no such tool.
func SaysUnknownTool(text string) bool { return unknown.In(text) }

var outrightFailures = List("error, failed, failure, unable, cannot, could not, couldnt, invalid, denied")

// OpensWithFailure reports whether a text announces a failure in its first words.
func OpensWithFailure(text string) bool {
	words := Split(text)
	return outrightFailures.In(strings.Join(words[:min(len(words), 4)], " ")) && !successes.start(words)
}

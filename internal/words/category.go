package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Phrases that name a class of failure.
var (
	notFound = List(`not found, notfound, no such, not exist, not exists, doesnt exist, nonexistent, no rows, no longer exists,
		unknown tool, unknown function, unknown command, unknown action, unknown operation, unknown method, unknown argument,
		unknown parameter, unknown field, unknown type, unknown format, could not find, cannot find, couldnt find, 404`)
	Invalid = List(`invalid, malformed, required, missing, must, bad request, bad input, bad argument, bad arguments, bad args,
		unsupported, not supported, not valid, not a valid, validation, out of range, too long, too large, too big, cannot be empty,
		unrecognized, unrecognised, unprocessable, already exists, conflict, 400, 422`)
	denied = List(`denied, permission, forbidden, unauthorized, unauthorised, unauthenticated, not allowed, not permitted,
		not authorized, not authorised, declined, refusing, blocked, 401, 403`)
	transient = List(`transient, temporary, temporarily, timeout, timed out, deadline, rate limit, rate limited, ratelimit, too many,
		throttled, throttling, unavailable, overloaded, retryable, quota, canceled, cancelled, 429, 503`)
	// What tells the model its next step serves as well as a category.
	advice     = List("please, make sure, ensure, instead, are allowed, is allowed, exceeds, ambiguous")
	categories = slices.Concat(notFound, denied, transient, advice)
	upstream   = List("response, reply")
	no, found  = List("no"), List("found") // as in "no order found"
)

// NamesCategory reports whether a text or identifier names a class of failure.
// An invalid response is none: it does not mean that the model's input was invalid.
func NamesCategory(text string) bool {
	return categories.In(text) || no.In(text) && found.In(text) || Invalid.In(text) && !upstream.In(text)
}

// statusCode matches a format that prints an HTTP status.
var statusCode = regexp.MustCompile(`(?i)\b(http|status|status code):? %d`)

// TellsCategory reports whether a text names a class of failure, or gives an exit code or HTTP status, which do as well.
// A text in a language whose categories are not listed may hold one, and so counts too.
func TellsCategory(text string) bool {
	return NamesCategory(text) || Exit.In(text) || statusCode.MatchString(text) ||
		strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
}

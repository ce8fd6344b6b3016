package words

import "slices"

// Phrases that name a class of failure.
var (
	NotFound = List(`not found, notfound, no such, not exist, not exists, doesnt exist, nonexistent, no rows, no longer exists,
		unknown tool, unknown function, unknown command, unknown action, unknown operation, unknown method, unknown argument,
		unknown parameter, unknown field, unknown type, unknown format, could not find, cannot find, couldnt find, 404`)
	Invalid = List(`invalid, malformed, required, missing, must, bad request, bad input, bad argument, bad arguments, bad args,
		unsupported, not supported, not valid, not a valid, validation, out of range, too long, too large, too big, cannot be empty,
		unrecognized, unrecognised, unprocessable, already exists, conflict, 400, 422`)
	Denied = List(`denied, permission, forbidden, unauthorized, unauthorised, unauthenticated, not allowed, not permitted,
		not authorized, not authorised, declined, refusing, blocked, 401, 403`)
	Transient = List(`transient, temporary, temporarily, timeout, timed out, deadline, rate limit, rate limited, ratelimit, too many,
		throttled, throttling, unavailable, overloaded, retryable, quota, canceled, cancelled, 429, 503`)
	// What tells the model its next step serves as well as a category.
	advice     = List("please, make sure, ensure, instead, are allowed, is allowed, exceeds, ambiguous")
	categories = slices.Concat(NotFound, Denied, Transient, advice)
	upstream   = List("response, reply")
	no, found  = List("no"), List("found") // as in "no order found"
)

// NamesCategory reports whether a text or identifier names a class of failure.
// An invalid response is none: it does not mean that the model's input was invalid.
func NamesCategory(text string) bool {
	return categories.In(text) || no.In(text) && found.In(text) || Invalid.In(text) && !upstream.In(text)
}

var categoryMembers = List("category, code, kind, class, reason, error type, status")

// IsCategoryMember reports whether a field or key is named for holding a category.
func IsCategoryMember(name string) bool {
	return categoryMembers.In(name)
}

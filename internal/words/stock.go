package words

import (
	"slices"
	"strings"
)

// stockWords make up the phrases that say no more than "it failed".
//
//nolint:misspell // programs misspell them too
var stockWords = strings.Fields(`a an the there was were has have is it this that with while when during in on of to for your our my we i
	error errors err failure fail failed failing exception problem issue wrong something went bad unsuccessful
	internal server unknown unexpected generic general occurred occured happened encountered sorry oops
	tool function call calling execution execute executing run running request operation action process processing handle handling
	complete completed unable could couldnt not be did didnt work please try again later status false true ok success message result`)

var (
	stockFailures = List("error, errors, err, failure, fail, failed, exception, problem, wrong, unsuccessful, oops, unable, could not, couldnt")
	// stockCauses are made of stock words, and still say why.
	stockCauses = slices.Concat(notFound, Invalid, List("not running, not in, not a, not an, is running, wrong tool, wrong function, wrong status"))
)

// IsFiller reports whether a text adds nothing to what stands beside it, as "Error: %v" does.
func IsFiller(text string) bool {
	return !slices.ContainsFunc(Split(text), func(word string) bool { return !slices.Contains(stockWords, word) }) && !stockCauses.In(text)
}

// IsStockFailure reports whether a text says that something failed, and nothing else.
func IsStockFailure(text string) bool { return stockFailures.In(text) && IsFiller(text) }

var (
	stepOpenings = List("failed to, unable to, could not, couldnt, error")
	reasons      = List("because, since, due, without, is, are, has, no, already, only")
)

// NamesOnlyStep reports whether a text names the step that failed, and no cause.
func NamesOnlyStep(text string) bool {
	words := Split(text)
	short := len(words) > 1 && len(words) <= 8 && !strings.ContainsAny(strings.TrimRight(text, ". "), ":;,.(") && !strings.Contains(text, " - ")
	return short && !NamesCategory(text) && !reasons.In(text) && (stepOpenings.start(words) || words[len(words)-1] == "failed")
}

var hedges = List("or, may, might, maybe, perhaps, possibly")

// ClaimsNotFound reports whether a text says that something is missing, and allows for no other cause.
func ClaimsNotFound(text string) bool { return notFound.In(text) && !hedges.In(text) }

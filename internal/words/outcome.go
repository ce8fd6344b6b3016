package words

import (
	"slices"
	"strings"
)

// The functions in this file take the fixed parts of a text, each on a line of its own.

var (
	outrightFailures = List("error, failed, failure, unable, cannot, could not, couldnt, invalid, denied, erreur, fehler, erro, falha, ошибка")
	failures         = slices.Concat(outrightFailures, notFound, denied, List(`errors, fail, cant, exception, panic, panicked, went wrong,
		is required, are required, missing required, must be, unavailable, timed out, unsupported, malformed`))
	// These scripts put no spaces between words.
	unspacedFailures  = strings.Fields("失败 失敗 错误 錯誤 出错 无法 無法 エラー 실패 오류")
	unspacedSuccesses = strings.Fields("成功 但 警告")

	successes = List("successfully, success, succeeded, but, however, warning, falling back, fallback, skipped, skipping, partial")
	done      = List(`created, updated, saved, deleted, removed, written, wrote, sent, added, applied, done, completed, started, stopped,
		uploaded, downloaded, moved, copied, edited, stored, submitted, merged, using, showing`)
	negations   = List("not, no, never, nothing, be")
	emptyAnswer = List("could not find, couldnt find, cannot find, unable to find")

	rejection = slices.Concat(Invalid, List("please provide, expected, at most, at least, too many, maximum, is empty"))
	inability = List("cannot")
	// A tool that asks before it acts, explains itself, or makes do with other arguments has not failed.
	invitations = List("confirm, confirmation, preview, dry run, usage, help, clamped, capped, truncated, ignored, ignoring, defaulting, adjusted, reduced")
	unknown     = slices.Concat(notFound, List("unknown, unsupported, unrecognized, not available, not registered, no tool"))

	// Exit holds the phrases that report how a command ended.
	Exit = List("exit code, exit status, exited, exitcode")
	// Trials holds the names of commands that are run to learn whether they fail.
	Trials = List("test, tests, build, compilation, compile, lint, linter, vet, check, checks")
	// Examinations holds the names of tools that are run to learn whether something fails.
	Examinations = List("validate, validation, lint, verify, health, ping, probe, diagnose, doctor, test connection, check connection")
	// Blameless holds the phrases that put a fault down to the call or to the program's set-up, and not to the tool's work.
	Blameless = List(`is empty, please provide, at most, at least, not provided, not specified,
		in context, from context, not initialized, not initialised, not configured, is nil, no session, no active session`)

	verdicts       = List("is valid, are valid, healthy, unhealthy, is reachable, checks passed, validation passed")
	verdictMembers = strings.Fields("valid isvalid healthy reachable passed connected")
)

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// SaysFailed reports whether a text says that something went wrong.
func SaysFailed(text string) bool { return failures.In(text) || containsAny(text, unspacedFailures) }

// OpensWithFailure reports whether a text announces a failure in its first words.
func OpensWithFailure(text string) bool {
	words := Split(text)
	return (outrightFailures.In(opening(text)) || containsAny(opening(text), unspacedFailures)) && !successes.start(words) && !emptyAnswer.start(words)
}

func opening(text string) string {
	words := Split(text)
	return strings.Join(words[:min(len(words), 4)], " ")
}

// BeginsWithFailure reports whether a text has no subject but the failure: "Failed to read", not "Validation failed".
func BeginsWithFailure(text string) bool {
	return stepOpenings.Begins(text) && !strings.HasPrefix(text, "%")
}

// SaysSucceeded reports whether a text claims that the work, or its main part, was done.
func SaysSucceeded(text string) bool {
	text = strings.ReplaceAll(text, "success\n", "") // the key of a JSON member
	words := Split(text)
	for i := range words {
		if failures.start(words[i:]) || negations.start(words[i:]) {
			break
		}
		if done.start(words[i:]) {
			return true
		}
	}
	return successes.In(text) && !OpensWithFailure(text) || containsAny(text, unspacedSuccesses)
}

// RejectsArguments reports whether a text complains of a call's arguments in its first sentence.
// A part that says something else makes it a mere remark.
func RejectsArguments(text string) bool {
	for part := range strings.Lines(text) {
		if sentence, _, _ := strings.Cut(part, ". "); len(Split(sentence)) > 1 && !rejects(sentence) {
			return false
		}
	}
	return rejects(text) && !invitations.In(text)
}

func rejects(text string) bool {
	return rejection.In(text) || BeginsWithFailure(text) || inability.In(opening(text))
}

// SaysUnknownTool reports whether a text says that there is no such tool.
func SaysUnknownTool(text string) bool { return unknown.In(text) }

// IsVerdict reports whether a text, key or field tells the outcome of an examination.
func IsVerdict(text string) bool {
	return slices.Contains(verdictMembers, strings.Join(Split(text), "")) || verdicts.In(text)
}

// Package splitresults reports the results of one turn that travel in several messages.
package splitresults

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/toolvet/toolvet/internal/ir"
	"github.com/toolvet/toolvet/internal/lint"
	"github.com/toolvet/toolvet/internal/turns"
)

//go:embed doc.md
var doc string

var (
	loop      = lint.Kind{Name: "loop"}
	sequence  = lint.Kind{Name: "sequence"}
	send      = lint.Kind{Name: "send"}
	converter = lint.Kind{Name: "converter"}
)

// Rule is the rule as toolvet's own hosts run it.
var Rule = lint.Register(&lint.Rule{Name: "splitresults", Doc: doc, Kinds: []lint.Kind{loop, sequence, send, converter}, Check: check})

// Analyzer is the rule for any go/analysis driver.
var Analyzer = Rule.Analyzer

// A split is an addition whose message holds some of a turn's results, and not the others.
type split struct {
	*turns.Addition
	kind    lint.Kind
	result  turns.Held
	round   turns.Round     // unless it is a sequence
	first   *turns.Addition // of a sequence: the message before
	request *turns.Addition // of a send
	// repeatsTurn is set when each result follows a copy of the whole turn.
	repeatsTurn bool
}

func check(pass *lint.Pass) {
	t := lint.Shared(pass, turns.New)
	for _, fn := range slices.Concat(t.Answering, t.Receiving) {
		pass.Focus = fn
		var splits []split
		for _, a := range t.Additions(fn) {
			if s, ok := splitAt(t, a); ok && !excused(t, s) {
				splits = append(splits, s)
			}
		}
		for _, s := range splits {
			f := fault(pass, s)
			f.Repair = repair(pass, s, splits)
			pass.Report(f)
		}
	}
}

// resultMessage returns the message of results that an addition adds, if their protocol wants them together.
func resultMessage(a *turns.Addition) *turns.Item {
	if result, item := a.Result(); item != nil && result.Protocol.Split != "" && (item.Message || a.Session()) {
		return item
	}
	return nil
}

func splitAt(t *turns.Turns, a *turns.Addition) (split, bool) {
	message := resultMessage(a)
	if message == nil {
		return split{}, false
	}
	if result, lone := message.Lone(a); lone {
		if round, ok := t.RoundOf(a, result); ok {
			return splitInLoop(t, split{Addition: a, result: result, round: round})
		}
	}
	for _, earlier := range t.Before(a, nil, nil).Latest {
		first := resultMessage(earlier)
		if first != nil && !a.InOneHelper(earlier) && earlier.SameList(a) && turns.Follows(earlier, a) &&
			!turns.SameCall(first.Results[0], message.Results[0]) && (!a.Session() || !t.Feeds(earlier, a)) {
			return split{Addition: a, kind: sequence, result: message.Results[0], first: earlier}, true
		}
	}
	return split{}, false
}

func splitInLoop(t *turns.Turns, s split) (split, bool) {
	others := t.Within(s.round.Loop)
	// A loop that gives each result an assistant turn of its own is one over turns.
	ownTurn := func(other *turns.Addition) bool {
		return other != s.Addition && other.SameList(s.Addition) && other.Has((*turns.Item).MayHoldCalls) && turns.Follows(other, s.Addition)
	}
	if i := slices.IndexFunc(others, ownTurn); i >= 0 {
		if s.repeatsTurn = t.IsWholeTurn(others[i], s.round); !s.repeatsTurn {
			return s, false
		}
	}
	anotherMessage := func(other *turns.Addition) bool { return other != s.Addition && resultMessage(other) != nil }
	if !s.round.Repeats(s.Addition) || s.round.IsLast(s.At.Block) && !slices.ContainsFunc(others, anotherMessage) {
		return s, false
	}
	request := slices.IndexFunc(others, func(other *turns.Addition) bool {
		return other.Asks && (other == s.Addition || turns.Follows(s.Addition, other) && t.Sends(other, s.Addition))
	})
	switch {
	case request >= 0:
		s.kind, s.request = send, others[request]
		return s, t.OverBatch(s.round, s.result)
	case t.OverMessages(s.round, s.Addition):
		s.kind = converter
	default:
		s.kind = loop
	}
	return s, true
}

func excused(t *turns.Turns, s split) bool {
	fn := s.At.Func()
	declaredElsewhere := s.result.Own && s.result.At.Type.Pkg != fn.File.Package.Path
	return t.OneCall(fn) || t.Translated(s.result.Result) || s.kind != send && !s.repeatsTurn && t.Merged(s.Addition) ||
		(s.kind == converter || declaredElsewhere) && t.Awaits(fn)
}

func fault(pass *lint.Pass, s split) lint.Fault {
	protocol := s.result.Protocol
	f := lint.Fault{Kind: s.kind, Certain: protocol.RejectsSplit}
	if s.kind == sequence {
		f.At = s.At.Place()
		if s.first.At == s.At {
			f.At = s.Operand()
		}
		f.Message = fmt.Sprintf("a second message of tool results follows the first with no assistant turn between; %s; put all of a turn's results in one message", protocol.Split)
		f.Related = []lint.Step{{At: s.first.Operand(), Message: "the first message of results"}}
		return f
	}
	f.At = s.Written(s.round.Loop).At.Place()
	f.Related = []lint.Step{{At: s.round.Place(), Message: "the loop that repeats it"}, {At: s.result.At.Place(), Message: "the one result"}}
	over := pass.Quote(s.round.List())
	switch s.kind {
	case send:
		f.At, f.AlsoAt, f.Certain = s.request.Written(s.round.Loop).At.Place(), []ir.Place{f.At}, protocol.Rejects || f.Certain
		f.Message = fmt.Sprintf("a request is sent for each of %s, before the other calls have results; %s; gather the results and send once, after the loop", over, protocol.Unanswered)
	case converter:
		f.Message = fmt.Sprintf("each tool result in %s becomes a message of its own; %s; add a result to the previous message when that holds results too", over, protocol.Split)
	case loop:
		if s.repeatsTurn {
			f.Certain = protocol.Rejects
			f.Message = fmt.Sprintf("the whole turn is added again for each of %s, with one result; %s; add the turn once, then one message with all the results", over, protocol.Unanswered)
			break
		}
		f.Message = fmt.Sprintf("the result for each of %s is sent in a message of its own; %s; gather the results and append one message after the loop", over, protocol.Split)
	}
	return f
}

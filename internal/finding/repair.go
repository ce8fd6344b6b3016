package finding

// A Repair holds what a rule learnt from value flow that its rewrite cannot see in the syntax.
type Repair interface{ repair() }

// Wording says whose words make up an error's text, and so how much of it the model may keep.
type Wording int

const (
	Mixed     Wording = iota // the project's and others', or not known
	Foreign                  // a library's alone
	Decoding                 // a decoder's, about something other than the call's arguments
	Own                      // the project's alone
	Arguments                // a complaint about the call's arguments
	Recovered                // a panic's
)

// Categorise sends the error at the finding through toolerr.
type Categorise struct{ Wording Wording }

// Gate makes the retry at the finding depend on the failure's category.
type Gate struct {
	// Operation is the call that is repeated; unset when a library repeats it.
	Operation Location
}

// Gather merges the messages that these append calls add.
type Gather struct {
	Appends []Location
	// Loop repeats the calls; unset when they follow one another.
	Loop Location
}

// SetFlag flags the result at the finding.
type SetFlag struct{ When Condition }

// A Condition says when a result is a failure.
type Condition int

const (
	Always   Condition = iota // it is built only after a failure
	OnError                   // success and failure meet before it is built
	Upstream                  // it passes on another result, which has a flag
)

// Swap exchanges two arguments of a call, or the values of two elements of a literal, by their positions.
type Swap struct {
	In   Location
	A, B int
}

// ReturnResult makes a handler return flagged results in place of these errors.
type ReturnResult struct{ Errors []ReturnedError }

// A ReturnedError is the error operand of a return statement.
type ReturnedError struct {
	Location
	Wording Wording
}

func (Categorise) repair()   {}
func (Gate) repair()         {}
func (Gather) repair()       {}
func (SetFlag) repair()      {}
func (Swap) repair()         {}
func (ReturnResult) repair() {}

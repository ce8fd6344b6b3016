// Package malformed holds directives that have no effect.
package malformed

func Reasons() {
	//toolvet:any // want "malformed:"
	println()
	//toolvet:ignore rawerror // want "malformed:"
	println()
	//toolvet:ignore rawerror,blindretry // want "malformed:"
	println()
	//toolvet:ignore // want "malformed:"
	println()
	// toolvet:any // a comment is no reason // want "malformed:"
	println()
	println() //TOOLVET:IGNORE rawerror // want "malformed:"
}

func Names() {
	//toolvet:allow rawerror an unknown verb // want `malformed: .*allow`
	println()
	//toolvet:ignore rawerrors an unknown rule // want `malformed: .*rawerrors`
	println()
	//toolvet:ignore rawerror,retry one rule of two is unknown // want `malformed: .*retry`
	println()
	//toolvet:ignore because the rule is left out // want "malformed:"
	println()
}

//toolvet:sanitiser // want `malformed: .*sanitiser`
func Misspelt(err error) string { return err.Error() }

//toolvet:sink message // want `malformed: .*message`
func NoSuchParameter(text string) {}

//toolvet:sink // want "malformed:"
var NotAFunction string

//toolvet:sanitizer // want "malformed:"
const NorAnErrorType = "text"

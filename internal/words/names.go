package words

var categoryMembers = List("category, code, kind, class, reason, error type, status")

// IsCategoryMember reports whether a field or key is named for holding a category.
func IsCategoryMember(name string) bool {
	return categoryMembers.In(name)
}

var argumentWords = List("args, arguments, params, parameters, input, in")

// IsArgumentsName reports whether a type or variable is named for holding a tool's arguments.
func IsArgumentsName(name string) bool { return argumentWords.In(name) }

// Package docs keeps the pages under rules/ identical to what "toolvet help RULE" prints.
// Edit analyzers/RULE/doc.md, then run "go generate ./docs".
package docs

//go:generate go test -run=TestRulePages -update .

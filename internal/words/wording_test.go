package words

import "testing"

func TestNamesCategory(t *testing.T) {
	expect(t, NamesCategory,
		[]string{"not_found", "ErrPermission", "invalid arguments: %v", "rate limited", "please give a city", "no order found", "refusing to write"},
		[]string{"", "internal", "failed to read", "invalid response"})
}

func TestTellsCategory(t *testing.T) {
	expect(t, TellsCategory,
		[]string{"not_found", "it ended with exit code %d", "HTTP %d", "status code: %d", "文件不存在"},
		[]string{"", "page %d", "status", "failed — sorry"})
}

func TestIsStockFailure(t *testing.T) {
	expect(t, IsStockFailure,
		[]string{"Something went wrong.", "INTERNAL_ERROR", `{"error": "tool failed"}`, "The request could not be completed"},
		[]string{"", "ok", "error: unknown tool", "error: bad request", "error: the server is not running", "error 500", "failed to read"})
}

func TestIsFiller(t *testing.T) {
	expect(t, IsFiller, []string{"", ": ", "Error: %v"}, []string{"reading %s: %v", "unknown tool: %s"})
}

func TestNamesOnlyStep(t *testing.T) {
	expect(t, NamesOnlyStep,
		[]string{"failed to read the file", "Upload failed.", "error saving the note"},
		[]string{"", "failed", "failed to read: disk full", "failed to find the user - try search", "could not find it", "unable to run without a token", "cannot delete the default branch"})
}

func TestClaimsNotFound(t *testing.T) {
	expect(t, ClaimsNotFound, []string{"order %s not found", "no such file"}, []string{"not found or not readable", "it may not exist", "denied"})
}

func TestSaysFailed(t *testing.T) {
	expect(t, SaysFailed, []string{"city is required", "the host is unavailable", "查询失败"}, []string{"", "[]", "Saved.", "No notes yet"})
}

func TestOpensWithFailure(t *testing.T) {
	expect(t, OpensWithFailure,
		[]string{"Error: %v", "The upload failed", "错误: %v"},
		[]string{"", "Warning: failed to sync", "Could not find any matches", "The file was there, with one error"})
}

func TestBeginsWithFailure(t *testing.T) {
	expect(t, BeginsWithFailure, []string{"Failed to read", "ErrorMessage"}, []string{"Validation failed", "Content"})
}

func TestSaysSucceeded(t *testing.T) {
	expect(t, SaysSucceeded,
		[]string{"File updated (failed to remove its backup)", "Wrote it, but it stays writable", "Using the cache: %v", "删除成功"},
		[]string{"", "Failed to get the updated list", "The note was not saved", "success\nerror\n", "Error: it ran, but crashed"})
}

func TestRejectsArguments(t *testing.T) {
	expect(t, RejectsArguments,
		[]string{"city is required\n", "Too many ids. Give 20 or fewer.\n", "invalid unit\nkelvin\n"},
		[]string{"", "Give a city. It is required.\n", "Confirmation is required\n", "Here are the results\ninvalid\n"})
}

func TestSaysUnknownTool(t *testing.T) {
	expect(t, SaysUnknownTool, []string{"Unknown tool: %s", "tool not found"}, []string{"pong"})
}

func TestIsVerdict(t *testing.T) {
	expect(t, IsVerdict, []string{"is_valid", "Healthy", "The syntax is valid."}, []string{"", "invalid", "give a valid id", "not connected to it"})
}

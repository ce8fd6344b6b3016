// Package assertions reads the untyped arguments of Gemini's calls.
package assertions

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"google.golang.org/genai"
)

func bare(call *genai.FunctionCall) {
	_ = call.Args["city"].(string)                    // want `assertion: call.Args\["city"\].\(string\) panics if the model omits`
	for _, stop := range call.Args["stops"].([]any) { // want "assertion:"
		_ = stop.(string) // want "assertion: stop.\\(string\\) panics if the model sends another type"
	}
	if filter, ok := call.Args["filter"].(map[string]any); ok {
		_ = filter["max"].(float64) // want "assertion:"
	}
}

func presenceOnly(call *genai.FunctionCall) {
	if days, ok := call.Args["days"]; ok && days != nil {
		_ = days.(float64) // want "assertion: .* panics if the model sends another type"
	}
}

func otherKeyOrType(call *genai.FunctionCall) {
	if _, ok := call.Args["from"].(string); ok {
		_ = call.Args["to"].(string)    // want "assertion:"
		_ = call.Args["from"].(float64) // want "assertion:"
		_ = call.Args["from"].(string)
	}
}

func cityOf(args map[string]any) string { return args["city"].(string) } // want "assertion:"

var tools = map[string]func(map[string]any) string{
	"city": cityOf,
	"day":  func(args map[string]any) string { return args["day"].(string) }, // want "assertion:"
}

func dispatch(call *genai.FunctionCall) string { return tools[call.Name](call.Args) }

func twoValues(call *genai.FunctionCall) string {
	city, _ := call.Args["city"].(string)
	if _, ok := call.Args["country"].(string); !ok {
		return city
	}
	return city + call.Args["country"].(string)
}

func switched(call *genai.FunctionCall) string {
	switch id := call.Args["id"]; id.(type) {
	case string:
		return id.(string)
	case float64:
		return fmt.Sprint(id.(float64))
	}
	return ""
}

func secondTime(call *genai.FunctionCall) {
	_ = call.Args["city"].(string) // want "assertion:"
	_ = call.Args["city"].(string)
}

func validate(args map[string]any) error {
	if _, ok := args["city"].(string); !ok {
		return errors.New("city must be a string")
	}
	return nil
}

func validated(call *genai.FunctionCall) string {
	if validate(call.Args) != nil {
		return ""
	}
	return call.Args["city"].(string)
}

func validateCall(*genai.FunctionCall) (problems []string) { return nil }

func wholeCallValidated(call *genai.FunctionCall) string {
	if len(validateCall(call)) > 0 {
		return ""
	}
	return call.Args["city"].(string)
}

func throughALoader(call *genai.FunctionCall, schema interface{ Validate(reflect.Value) error }, load func(any) reflect.Value) string {
	if schema.Validate(load(call.Args)) != nil {
		return ""
	}
	return call.Args["city"].(string)
}

func validatedTooLate(call *genai.FunctionCall) (string, error) {
	city := call.Args["city"].(string) // want "assertion:"
	return city, validate(call.Args)
}

func isText(v any) bool {
	_, ok := v.(string)
	return ok
}

func byPredicate(call *genai.FunctionCall) string {
	if city := call.Args["city"]; isText(city) {
		return city.(string)
	}
	return ""
}

func setByTheProgram(call *genai.FunctionCall, user string) string {
	call.Args["user"] = user
	return call.Args["user"].(string)
}

func retyped(call *genai.FunctionCall) string {
	city, _ := call.Args["city"].(string)
	query := map[string]any{"city": city}
	return query["city"].(string)
}

func injected(call *genai.FunctionCall, user string) string {
	call.Args["_user"] = user
	return userOf(call.Args)
}

func userOf(args map[string]any) string { return args["_user"].(string) }

func normalised(call *genai.FunctionCall) []any {
	switch one := call.Args["ids"].(type) {
	case string:
		call.Args["ids"] = []any{one}
	case []any:
	default:
		return nil
	}
	return call.Args["ids"].([]any)
}

func remember(args, state map[string]any) {
	state["trip"] = map[string]any{"city": args["city"], "id": "1"}
}

func ownState(call *genai.FunctionCall) string {
	state := map[string]any{}
	remember(call.Args, state)
	return state["trip"].(map[string]any)["id"].(string)
}

func as[T any](v any) T {
	typed, _ := v.(T)
	return typed
}

func ownList(call *genai.FunctionCall) string {
	var names []any
	for _, item := range as[[]any](call.Args["names"]) {
		names = append(names, as[string](item))
	}
	return names[0].(string)
}

func noSuchTypeInJSON(call *genai.FunctionCall) {
	_ = call.Args["days"].(int)       // want "assertion: .* always panics"
	_ = call.Args["stops"].([]string) // want "assertion: .* always panics"
}

func notArguments(ctx context.Context, settings map[string]any, answer *genai.FunctionResponse) {
	_ = ctx.Value("user").(string)
	_ = settings["city"].(string)
	_ = answer.Response["city"].(string)
}

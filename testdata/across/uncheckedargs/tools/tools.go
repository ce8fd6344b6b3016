// Package tools imports no SDK.
package tools

type Weather struct{}

func (Weather) Forecast(args map[string]any) string {
	return args["city"].(string) // want "uncheckedargs/assertion:"
}

func Title(settings map[string]any) string { return settings["title"].(string) }

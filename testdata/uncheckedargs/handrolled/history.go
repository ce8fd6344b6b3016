package handrolled

// speakers reads a prompt, which is the text that a model hands over, or a history that the program builds.
func speakers(prompt any) (names []string) {
	history, _ := prompt.([]any)
	for _, item := range history {
		if entry, ok := item.(map[string]any); ok {
			names = append(names, speakerOf(entry))
		}
	}
	return names
}

func speakerOf(entry map[string]any) string { return entry["speaker"].(string) }

func handOver(b block) []string {
	return append(speakers(b.Input["prompt"]), speakers([]any{map[string]any{"speaker": "user"}})...)
}

func titles(list any) (found []string) {
	items, _ := list.([]any)
	for _, item := range items {
		if entry, ok := item.(map[string]any); ok {
			found = append(found, entry["title"].(string)) // want "assertion:"
		}
	}
	return found
}

func plan(b block) []string { return titles(b.Input["steps"]) }

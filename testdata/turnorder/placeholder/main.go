package main

import "google.golang.org/genai"

var declared = []*genai.FunctionDeclaration{{Name: "swell"}}

func names(call *genai.FunctionCall) []*genai.Part {
	return []*genai.Part{
		genai.NewPartFromFunctionResponse("swell", call.Args),
		genai.NewPartFromFunctionResponse("some_function", call.Args), // want "id: .*name"
	}
}

func main() {}

// Anydefaultoption turns forcing on far from the SDK.
package main

import "fixtures/across/anydefaultoption/client"

func main() {
	client.New(client.Config{CallsOnly: true}) // want "anydefault/forced:"
	client.New(client.Config{CallsOnly: true}) //toolvet:any every reply goes out through a tool
	client.New(client.Config{CallsOnly: false, Verbose: true})
}

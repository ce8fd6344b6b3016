// Stock runs toolvet's analyzers in the stock go/analysis driver.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"

	"github.com/toolvet/toolvet/analyzers"
)

func main() { multichecker.Main(analyzers.All()...) }

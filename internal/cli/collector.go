package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// paceCollector holds the first collection back until the heap has firstMB, which most runs never
// reach, and from then on lets the heap grow by percent between collections. GOGC overrides it.
func paceCollector(firstMB, percent int) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstMBAt100 = 4 // the runtime's least heap, which it scales by the percentage
	debug.SetGCPercent(100 * firstMB / firstMBAt100)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, percent)
}

//toolvet:ignore rawerror these tools run only on a developer's machine

package ignored

import (
	"fmt"
	"os"
)

func WholeFile(path string) ToolResult {
	return ToolResult{fmt.Sprint(os.Remove(path))}
}

//toolvet:ignore rawerror these tools ran only on a developer's machine // want "unused:"

package unused

func Ping() ToolResult { return ToolResult{"pong"} }

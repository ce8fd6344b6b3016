package handlergoerror

import "github.com/mark3labs/mcp-go/server"

// Serve shows a driver that sees one package at a time that the server has no middleware.
func Serve() error {
	s := server.NewMCPServer("lockers", "1")
	RegisterBad(s)
	return server.ServeStdio(s)
}

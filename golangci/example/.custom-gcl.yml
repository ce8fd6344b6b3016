# "golangci-lint custom" builds ./custom-gcl from this file.
version: v2.15.0
plugins:
  - module: github.com/toolvet/toolvet
    import: github.com/toolvet/toolvet/golangci
    path: ../toolvet # your clone of toolvet

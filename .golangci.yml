version: "2"

run:
  build-tags: [install]

linters:
  enable:
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - unconvert
    - unparam
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: toolerr/ # it must compile with Go 1.21
        linters: [modernize]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

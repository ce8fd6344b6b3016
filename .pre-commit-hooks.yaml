- id: toolvet
  name: toolvet
  description: Check Go code that gives tools to language models.
  language: golang
  entry: toolvet -only-files
  types: [go]
  exclude: (^|/)(testdata|vendor)/|_test\.go$
  # Each run analyses whole modules, so splitting the files among processes would repeat work and findings.
  require_serial: true

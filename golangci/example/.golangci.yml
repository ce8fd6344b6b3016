version: "2"

linters:
  enable:
    - toolvet
  settings:
    custom:
      toolvet:
        type: module
        description: Checks code that gives tools to language models.
        settings:
          strict: false
          enable: [] # if not empty, only these rules run
          disable: []
          # Each rule takes its own flags; "toolvet help RULE" lists them.
          rawerror:
            sinks: []
            sanitizers: []
          blindretry:
            all: false

# The defaults would hide most findings.
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
  uniq-by-line: false

# Every task on the built-in documents.
include:
  - builtin

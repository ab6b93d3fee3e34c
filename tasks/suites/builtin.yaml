# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# The short tasks on the built-in documents.
include:
  - builtin
  - generated

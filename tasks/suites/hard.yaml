# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# Long or delicate work of the kind that professionals delegate, written by a model.
include:
  - hard

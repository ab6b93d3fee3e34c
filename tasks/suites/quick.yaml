# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
# A first look in about a minute: every operation, some tracked and some not.
include:
  - builtin/services-fee-under-comment.yaml
  - builtin/services-three-figures.yaml
  - builtin/services-typo.yaml
  - builtin/services-cap-in-bold.yaml
  - builtin/services-expenses-in-counsels-insertion.yaml
  - builtin/services-reference-empty-cell.yaml
  - builtin/services-insert-clause.yaml
  - builtin/services-delete-drafting-note.yaml

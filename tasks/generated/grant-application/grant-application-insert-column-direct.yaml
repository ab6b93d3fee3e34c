# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-column-direct
family: insert_column
document: builtin/grant-application.docx
request: "The table with a “Source” column needs another one directly after it, with the same look, headed “Weight”. From top to bottom, the entries are “69”, “54”, “79”. Where a merged cell runs across that point, just widen it; those rows aren't in my list. Nothing else needs adjusting to match. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- insert_column:
    after: Source
    cells:
    - Weight
    - "69"
    - "54"
    - "79"
    - ""

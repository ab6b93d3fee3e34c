# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-note-direct
family: in_note
document: builtin/supply-agreement.docx
request: "Dear colleague,\n\nCould you correct the footnote that has “the monthly European” in it, so that those words read “the annually European”? It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "the monthly European"
    with: "the annually European"

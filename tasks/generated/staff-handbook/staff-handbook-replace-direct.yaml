# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-replace-direct
family: replace
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nCould you find the paragraph that contains “of holiday a year before public” and make “It shows days” say “It illustrates days”? It's already agreed, so do it directly, not as a tracked change.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "It shows days"
    with: "It illustrates days"

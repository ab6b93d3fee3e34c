# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-rename-direct
family: rename
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nWe've decided to say “Customer Records” instead of “Customer Data”. Can you change it throughout? Swap the full term and nothing else, even where the grammar or an abbreviation could follow. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "Customer Data"
    with: "Customer Records"
    all: true

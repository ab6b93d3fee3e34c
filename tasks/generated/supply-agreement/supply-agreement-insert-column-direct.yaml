# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-insert-column-direct
family: insert_column
document: builtin/supply-agreement.docx
request: "Dear colleague,\n\nThe table with a “Party” column needs another one directly after it, with the same look, headed “Weight”. From top to bottom, the entries are “21”, “51”, “57”. That's the only change; I'll deal with any knock-on effects. Don't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- insert_column:
    after: Party
    cells:
    - Weight
    - "21"
    - "51"
    - "57"

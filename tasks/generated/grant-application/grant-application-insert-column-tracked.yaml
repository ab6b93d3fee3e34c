# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-column-tracked
family: insert_column
document: builtin/grant-application.docx
request: "I'm on a train and can't open the file. The table with a “Document” column needs another one directly after it, with the same look, headed “Ref”. From top to bottom, the entries are “19”, “25”, “88”, “42”, “16”, “4”. Nothing else needs adjusting to match. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Document
    cells:
    - Ref
    - "19"
    - "25"
    - "88"
    - "42"
    - "16"
    - "4"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-row-tracked
family: insert_row
document: builtin/grant-application.docx
request: "I'm on a train and can't open the file. Please add a table row directly below “Alderwick Town Council”, formatted like that row. From its first cell to its last: “Alderwick Town Board”, “Applied for”, “4,300”. That's the only change; I'll deal with any knock-on effects. Track it so that the others can review it."
tracking: required
edits:
- insert_row:
    after: "Alderwick Town Council"
    cells:
    - "Alderwick Town Board"
    - "Applied for"
    - "4,300"

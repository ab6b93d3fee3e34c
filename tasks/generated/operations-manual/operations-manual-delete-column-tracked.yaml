# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-delete-column-tracked
family: delete_column
document: builtin/operations-manual.docx
request: "Sorry, one more thing before this goes out. We're no longer reporting “Reason”. Could you delete that whole column of the table? That's the only change; I'll deal with any knock-on effects. It needs to show as a redline."
tracking: required
edits:
- delete_column:
    column: Reason

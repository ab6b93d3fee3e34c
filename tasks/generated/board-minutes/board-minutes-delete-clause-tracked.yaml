# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-clause-tracked
family: delete_clause
document: builtin/board-minutes.docx
request: "Please delete the numbered item that starts “The trustees asked for the waiting”, and let the numbering close up. If any cross-reference is affected, it must read correctly in the file you send back. It needs to show as a redline."
tracking: required
edits:
- delete_paragraph:
    containing: "The trustees asked for the waiting"

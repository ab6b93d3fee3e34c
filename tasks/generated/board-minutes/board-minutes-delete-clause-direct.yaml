# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-clause-direct
family: delete_clause
document: builtin/board-minutes.docx
request: "The numbered paragraph that starts “The Chair welcomed everyone and” has been dropped. Take it out altogether, number and all. If any cross-reference is affected, it must read correctly in the file you send back. No redline for this one, please: just do it. Any changes that are already pending stay pending.\n\nMany thanks."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "The Chair welcomed everyone and"

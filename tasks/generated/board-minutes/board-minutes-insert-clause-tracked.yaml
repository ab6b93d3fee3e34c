# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-clause-tracked
family: insert_clause
document: builtin/board-minutes.docx
request: "Insert “The evacuation drill on 6 September cleared the building in six minutes.” as the next numbered paragraph after the one that starts “The annual meeting of members”, matching it in level and format. If any cross-reference is affected, it must read correctly in the file you send back. Please mark it up as a tracked revision.\n\nNo rush, end of day is fine."
tracking: required
edits:
- insert_paragraph:
    after: "The annual meeting of members"
    text: "The evacuation drill on 6 September cleared the building in six minutes."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-clause-tracked
family: insert_clause
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nInsert “The cottages in Weir Lane are 75 m from the louvres, and the people who live there have complained of lost sleep.” as the next numbered paragraph after the one that starts “Select P-401A to AUTO, and tell”, matching it in level and format. If any cross-reference is affected, it must read correctly in the file you send back. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- insert_paragraph:
    after: "Select P-401A to AUTO, and tell"
    text: "The cottages in Weir Lane are 75 m from the louvres, and the people who live there have complained of lost sleep."

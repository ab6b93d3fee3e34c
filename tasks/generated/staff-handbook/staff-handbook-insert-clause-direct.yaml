# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-clause-direct
family: insert_clause
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nPlease add a new numbered item straight after the one that starts “It is paid with your next salary”, at the same level and in the same format: “After probation you should give four weeks’ notice in writing.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- insert_paragraph:
    after: "It is paid with your next salary"
    text: "After probation you should give four weeks’ notice in writing."

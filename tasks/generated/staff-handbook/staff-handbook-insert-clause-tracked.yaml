# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-clause-tracked
family: insert_clause
document: builtin/staff-handbook.docx
request: "Following this morning's call:\n\nWe've agreed one more point. It gets its own number, right after the item that starts “It is paid with your next salary”, looks like that one, and reads “You may carry up to five days into the next year, and must use them by 30 March.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. It needs to show as a redline."
tracking: required
edits:
- insert_paragraph:
    after: "It is paid with your next salary"
    text: "You may carry up to five days into the next year, and must use them by 30 March."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-clause-tracked
family: insert_clause
document: builtin/staff-handbook.docx
request: "Insert “You may carry up to five days into the next year, and must use them by 30 March.” as the next numbered paragraph after the one that starts “It is paid with your next salary”, matching it in level and format. If any cross-reference is affected, it must read correctly in the file you send back. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_paragraph:
    after: "It is paid with your next salary"
    text: "You may carry up to five days into the next year, and must use them by 30 March."

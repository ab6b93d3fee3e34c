# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-clause-direct
family: insert_clause
document: builtin/operations-manual.docx
request: "Following this morning's call:\n\nPlease add a new numbered item straight after the one that starts “Select S-202B to AUTO, and tell”, at the same level and in the same format: “If they differ by more than 5%, calibrate A-805B and repeat step 3.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "Select S-202B to AUTO, and tell"
    text: "If they differ by more than 5%, calibrate A-805B and repeat step 3."

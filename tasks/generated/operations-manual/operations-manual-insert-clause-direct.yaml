# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-clause-direct
family: insert_clause
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. Insert “If they differ by more than 5%, calibrate A-805B and repeat step 3.” as the next numbered paragraph after the one that starts “Select S-202B to AUTO, and tell”, matching it in level and format. If any cross-reference is affected, it must read correctly in the file you send back. Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "Select S-202B to AUTO, and tell"
    text: "If they differ by more than 5%, calibrate A-805B and repeat step 3."

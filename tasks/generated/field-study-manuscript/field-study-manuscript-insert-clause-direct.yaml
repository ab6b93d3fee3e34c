# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-insert-clause-direct
family: insert_clause
document: builtin/field-study-manuscript.docx
request: "Please add a new numbered item straight after the one that starts “Wetland specialists form a larger”, at the same level and in the same format: “Spring yielded 1,060 beetles and autumn 988.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_paragraph:
    after: "Wetland specialists form a larger"
    text: "Spring yielded 1,060 beetles and autumn 988."

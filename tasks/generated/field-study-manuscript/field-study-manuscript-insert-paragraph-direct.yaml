# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-insert-paragraph-direct
family: insert_paragraph
document: builtin/field-study-manuscript.docx
request: "Could you put “Spring yielded 1,030 beetles and autumn 991.” in as a paragraph of its own, right below the one that contains “blocking, wetland specialists”? It should look the same as that one. Don't track it; nobody needs to review this. Any changes that are already pending stay pending.\n\nMany thanks."
tracking: forbidden
edits:
- insert_paragraph:
    after: "blocking, wetland specialists"
    text: "Spring yielded 1,030 beetles and autumn 991."

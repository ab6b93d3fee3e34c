# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-join-paragraphs-tracked
family: join_paragraphs
document: builtin/tender-response.docx
request: "The paragraph that starts “We will train drivers at the” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- join_paragraphs:
    containing: "We will train drivers at the"

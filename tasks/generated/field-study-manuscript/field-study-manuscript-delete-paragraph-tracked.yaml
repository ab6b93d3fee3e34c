# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-delete-paragraph-tracked
family: delete_paragraph
document: builtin/field-study-manuscript.docx
request: "The paragraph that starts “The gap matters because schemes” has to go, all of it. Can you delete it? The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- delete_paragraph:
    containing: "The gap matters because schemes"

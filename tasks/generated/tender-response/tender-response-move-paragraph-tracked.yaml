# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-move-paragraph-tracked
family: move_paragraph
document: builtin/tender-response.docx
request: "Hi,\n\nCould you take the paragraph that starts “Work can be done on weekdays” and put it right after the one that starts “The ground at each depot is free”, wording unchanged? This isn't signed off yet, so it must be tracked.\n\nThanks!"
tracking: required
edits:
- move_paragraphs:
    after: "The ground at each depot is free"
    first: "Work can be done on weekdays"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-add-sentence-tracked
family: add_sentence
document: builtin/field-study-manuscript.docx
request: "Sorry, one more thing before this goes out. The paragraph that starts “Where the colonists came from” needs one more sentence. Run it on from the last one, with one space between: “We caught 2,019 beetles of six focal species.”\n\nIt needs to show as a redline."
tracking: required
edits:
- replace:
    find: "very small wet hollows."
    paragraph: "Where the colonists came from"
    with: "very small wet hollows. We caught 2,019 beetles of six focal species."

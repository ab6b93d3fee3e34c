# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-move-paragraph-tracked
family: move_paragraph
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nThe order is off. The paragraph that starts “V-501D stands in the lower filter” belongs directly below the one that starts “Radios and mobile phones do not”. Move it as it is. It needs to show as a redline.\n\nKind regards"
tracking: required
edits:
- move_paragraphs:
    after: "Radios and mobile phones do not"
    first: "V-501D stands in the lower filter"

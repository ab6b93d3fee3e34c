# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-split-paragraph-tracked
family: split_paragraph
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nCould you put a paragraph break just before “Move vehicles to the top road”? No rewording or reformatting. It needs to show as a redline.\n\nKind regards"
tracking: required
edits:
- split_paragraph:
    before: "Move vehicles to the top road"

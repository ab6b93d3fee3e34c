# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-add-sentence-tracked
family: add_sentence
document: builtin/staff-handbook.docx
request: "At the end of the paragraph that starts “If you have heard nothing by”, please add this sentence, in the same paragraph and with one space before it: “You may carry up to five days into the next year, and must use them by 30 March.”\n\nIt needs to show as a redline."
tracking: required
edits:
- replace:
    find: "tell the Personnel Office."
    paragraph: "If you have heard nothing by"
    with: "tell the Personnel Office. You may carry up to five days into the next year, and must use them by 30 March."

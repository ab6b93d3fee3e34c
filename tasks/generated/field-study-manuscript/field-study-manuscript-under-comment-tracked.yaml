# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-under-comment-tracked
family: under_comment
document: builtin/field-study-manuscript.docx
request: "Dear colleague,\n\nCould you find the paragraph that starts “Each plot held a line of five” and make “for two weeks in spring” say “for two days in spring”? The comment on that passage should stay as it is. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "for two weeks in spring"
    with: "for two days in spring"

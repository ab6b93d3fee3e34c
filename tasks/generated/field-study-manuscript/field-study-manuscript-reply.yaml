# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-reply
family: reply
document: builtin/field-study-manuscript.docx
request: "Sorry, one more thing before this goes out. Reviewer Two left a comment beginning “An observational study proves nothing. Please replace”. Reply to it with “Let's take this up at the next meeting.” and nothing more; don't resolve it or change the text."
tracking: either
edits:
- reply:
    to: "An observational study proves nothing. Please replace"
    text: "Let's take this up at the next meeting."

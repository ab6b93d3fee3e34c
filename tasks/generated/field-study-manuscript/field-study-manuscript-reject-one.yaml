# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-reject-one
family: reject_one
document: builtin/field-study-manuscript.docx
request: "Following this morning's call:\n\nWe can't agree to the tracked insertion of “lightly” that Field Coordinator made in the paragraph that starts “Harrowmere Moss is a plateau”. Reject it. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: lightly
    paragraph: "Harrowmere Moss is a plateau"

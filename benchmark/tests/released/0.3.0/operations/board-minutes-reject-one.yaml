# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-reject-one
family: reject_one
document: builtin/board-minutes.docx
request: "In the paragraph that starts “Most trustees favoured the course”, please reject the deletion of “Ms Varrick thought the estimate too low.” by Ottoline Varrick. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: "Ms Varrick thought the estimate too low."
    paragraph: "Most trustees favoured the course"

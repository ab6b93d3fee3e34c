# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-accept-one
family: accept_one
document: builtin/board-minutes.docx
request: "Morning. The tracked deletion of “, and that Ottoline Varrick had herself worked there until 2019” that Company Secretary made is fine, so accept it. It's in the paragraph that starts “Ottoline Varrick declared that”. Leave the other changes undecided for now."
tracking: either
edits:
- accept:
    text: ", and that Ottoline Varrick had herself worked there until 2019"
    paragraph: "Ottoline Varrick declared that"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-accept-one
family: accept_one
document: builtin/operations-manual.docx
request: "I'm on a train and can't open the file. In the paragraph that starts “Unload B-402B and let it run”, please accept the change from “two” to “five” by Maintenance Engineer. Leave the other changes undecided for now."
tracking: either
edits:
- accept:
    text: two
    paragraph: "Unload B-402B and let it run"
- accept:
    text: five
    paragraph: "Unload B-402B and let it run"

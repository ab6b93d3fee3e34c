# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-reject-one
family: reject_one
document: builtin/tender-response.docx
request: "In the paragraph that starts “We offer 64 depot charge points”, please reject the change from “no depot needs” to “only Mill Lane needs” by Technical Lead. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: "no depot needs"
    paragraph: "We offer 64 depot charge points"
- reject:
    text: "only Mill Lane needs"
    paragraph: "We offer 64 depot charge points"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-reject-one
family: reject_one
document: builtin/operations-manual.docx
request: "Sorry, one more thing before this goes out. In the paragraph that starts “WARNING: Closing V-501A faster”, please reject the deletion of “Never use a bar on the handwheel.” by Maintenance Engineer. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: "Never use a bar on the handwheel."
    paragraph: "WARNING: Closing V-501A faster"

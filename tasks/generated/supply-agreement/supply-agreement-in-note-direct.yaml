# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-note-direct
family: in_note
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. Could you correct the footnote that has “the monthly European” in it, so that those words read “the annually European”? Don't track it; nobody needs to review this. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "the monthly European"
    with: "the annually European"

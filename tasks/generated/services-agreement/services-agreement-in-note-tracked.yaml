# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-in-note-tracked
family: in_note
document: builtin/services-agreement.docx
request: "Could you correct the footnote that has “the main refinancing” in it, so that those words read “the principal refinancing”? Please mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "the main refinancing"
    with: "the principal refinancing"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-replace-direct
family: replace
document: builtin/services-agreement.docx
request: "Where it says “September 2026”, it ought to say “September 2027”. Could you put that right? Don't carry it through to anywhere else. This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "September 2026"
    with: "September 2027"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-replace-direct
family: replace
document: builtin/field-study-manuscript.docx
request: "Morning. Where it says “autumn 988”, it ought to say “autumn 990”. Could you put that right? Don't carry it through to anywhere else. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "autumn 988"
    with: "autumn 990"

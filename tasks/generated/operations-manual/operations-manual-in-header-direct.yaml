# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-in-header-direct
family: in_header
document: builtin/operations-manual.docx
request: "I've just noticed “HW-OM-001, issue 7” in the footer. Please make that “HW-OM-001, issue 9” on all the pages where it shows. Only the footer changes, even if the same words are in the main text. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "HW-OM-001, issue 7"
    story: footer
    with: "HW-OM-001, issue 9"

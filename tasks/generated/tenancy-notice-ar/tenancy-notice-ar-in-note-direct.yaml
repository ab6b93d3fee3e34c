# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-in-note-direct
family: in_note
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nThere's a slip in the footnotes: “عن 1,000,000 شيكل” should be “عن 1,200,000 شيكل”. Just that one place. This has been approved, so it should go in untracked. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "عن 1,000,000 شيكل"
    with: "عن 1,200,000 شيكل"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-in-note-tracked
family: in_note
document: builtin/tenancy-notice-ar.docx
request: "Could you correct the footnote that has “عن 1,000,000 شيكل” in it, so that those words read “عن 1,300,000 شيكل”? Only that spot, even if the same thing comes up elsewhere. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "عن 1,000,000 شيكل"
    with: "عن 1,300,000 شيكل"

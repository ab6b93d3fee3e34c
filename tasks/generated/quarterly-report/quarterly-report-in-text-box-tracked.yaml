# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-text-box-tracked
family: in_text_box
document: builtin/quarterly-report.docx
request: "Following this morning's call:\n\nIn one of the boxes, “route: 35% of” should read “route: 50% of”. Can you fix it? Only that spot, even if the same thing comes up elsewhere. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "route: 35% of"
    with: "route: 50% of"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-text-box-direct
family: in_text_box
document: builtin/quarterly-report.docx
request: "Morning. In one of the boxes, “route: 35% of” should read “route: 40% of”. Can you fix it? Don't carry it through to anywhere else. Don't track it; nobody needs to review this."
tracking: forbidden
edits:
- replace:
    find: "route: 35% of"
    with: "route: 40% of"

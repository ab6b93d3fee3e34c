# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-header-direct
family: in_header
document: builtin/supply-agreement.docx
request: "Dear colleague,\n\nI've just noticed “Supply Agreement: Schedules” in the header. Please make that “Provide Agreement: Schedules” on all the pages where it shows. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "Supply Agreement: Schedules"
    story: header
    with: "Provide Agreement: Schedules"

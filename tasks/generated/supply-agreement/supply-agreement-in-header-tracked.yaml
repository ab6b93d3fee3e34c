# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-header-tracked
family: in_header
document: builtin/supply-agreement.docx
request: "Could you update the page header? “Supply Agreement: Schedules” becomes “Supply Contract: Schedules”, in every header that says it. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "Supply Agreement: Schedules"
    story: header
    with: "Supply Contract: Schedules"

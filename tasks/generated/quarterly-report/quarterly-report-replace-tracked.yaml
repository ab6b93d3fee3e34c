# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-replace-tracked
family: replace
document: builtin/quarterly-report.docx
request: "Dear colleague,\n\nWhere it says “register holds six”, it ought to say “register contains six”. Could you put that right? Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "register holds six"
    with: "register contains six"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-in-header-tracked
family: in_header
document: builtin/commercial-lease-revised.docx
request: "Dear colleague,\n\nCould you update the page header? “of 21 August” becomes “of 20 August”, in every header that says it. Track it so that the others can review it.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "of 21 August"
    story: header
    with: "of 20 August"

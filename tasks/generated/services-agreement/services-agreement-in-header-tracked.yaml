# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-in-header-tracked
family: in_header
document: builtin/services-agreement.docx
request: "I'm on a train and can't open the file. Could you update the page header? “Draft 3, subject” becomes “Draft 5, subject”, in every header that says it. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "Draft 3, subject"
    story: header
    with: "Draft 5, subject"

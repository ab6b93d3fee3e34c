# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-in-header-tracked
family: in_header
document: builtin/tender-response.docx
request: "Following this morning's call:\n\nI've just noticed “Beacon is” in the footer. Please make that “Availability is” on all the pages where it shows. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "Beacon is"
    story: footer
    with: "Availability is"

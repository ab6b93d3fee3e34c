# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-add-sentence-tracked
family: add_sentence
document: builtin/commercial-lease.docx
request: "The paragraph that starts “The gate is locked at night. Each” needs one more sentence. Run it on from the last one, with one space between: “The Service Charge for any year will not exceed that for the year before by more than 8%.”\n\nPlease mark it up as a tracked revision.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "costs £25 to replace."
    paragraph: "The gate is locked at night. Each"
    with: "costs £25 to replace. The Service Charge for any year will not exceed that for the year before by more than 8%."

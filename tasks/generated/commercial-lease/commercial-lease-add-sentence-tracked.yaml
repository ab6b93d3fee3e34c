# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-add-sentence-tracked
family: add_sentence
document: builtin/commercial-lease.docx
request: "Morning. At the end of the paragraph that starts “The gate is locked at night. Each”, please add this sentence, in the same paragraph: “The Service Charge for any year will not exceed that for the year before by more than 8%.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "costs £25 to replace."
    paragraph: "The gate is locked at night. Each"
    with: "costs £25 to replace. The Service Charge for any year will not exceed that for the year before by more than 8%."

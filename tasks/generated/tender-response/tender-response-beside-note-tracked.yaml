# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-beside-note-tracked
family: beside_note
document: builtin/tender-response.docx
request: "Kindly amend the paragraph that starts “Larkfield was founded in 2014” by replacing “and housing associations” with “and cabling associations”. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "and housing associations"
    with: "and cabling associations"

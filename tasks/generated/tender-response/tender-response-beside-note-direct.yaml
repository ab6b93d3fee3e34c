# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-beside-note-direct
family: beside_note
document: builtin/tender-response.docx
request: "I got something wrong in the paragraph that starts “Larkfield was founded in 2014”. I wrote “and housing associations” and meant “and cabling associations”. Do it with Track Changes off. Leave the rest of the review as it stands.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "and housing associations"
    with: "and cabling associations"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-in-note-direct
family: in_note
document: builtin/operations-manual.docx
request: "Sorry, one more thing before this goes out. Could you correct the footnote that has “colour changes by” in it, so that those words read “colour amendments by”? Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "colour changes by"
    with: "colour amendments by"

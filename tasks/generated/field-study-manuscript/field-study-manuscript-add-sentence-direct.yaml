# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-add-sentence-direct
family: add_sentence
document: builtin/field-study-manuscript.docx
request: "The paragraph that starts “Drainage ditches have been dammed” needs one more sentence. Run it on from the last one, with one space between: “We thank the tenants of Long Slack Farm for access, and the 15 volunteers who emptied traps in all weathers.”\n\nNo redline for this one, please: just do it. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "fauna within a decade."
    paragraph: "Drainage ditches have been dammed"
    with: "fauna within a decade. We thank the tenants of Long Slack Farm for access, and the 15 volunteers who emptied traps in all weathers."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-join-paragraphs-direct
family: join_paragraphs
document: builtin/tenancy-notice-ar.docx
request: "Please run the paragraph that starts “החוזה למשרד 12 בבניין הנמל יחודש” and the one after it together, with one space between them. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "החוזה למשרד 12 בבניין הנמל יחודש"

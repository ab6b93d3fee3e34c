# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-beside-note-direct
family: beside_note
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nKindly amend the paragraph that contains “quality agreement between the” by replacing “Supplier dated 9 February 2026” with “Supplier dated 8 February 2026”. Only that spot, even if the same thing comes up elsewhere. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "Supplier dated 9 February 2026"
    with: "Supplier dated 8 February 2026"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-beside-field-direct
family: beside_field
document: builtin/tenancy-notice-ar.docx
request: "Kindly amend the paragraph that starts “נציג המשכיר רשאי להיכנס למשרד” by replacing “24 שעות מראש, כאמור בסעיף” with “18 שעות מראש, כאמור בסעיף”. Only that spot, even if the same thing comes up elsewhere. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "24 שעות מראש, כאמור בסעיף"
    with: "18 שעות מראש, כאמור בסעיף"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-beside-field-tracked
family: beside_field
document: builtin/tenancy-notice-ar.docx
request: "Kindly amend the paragraph that starts “נציג המשכיר רשאי להיכנס למשרד” by replacing “24 שעות מראש, כאמור בסעיף” with “18 שעות מראש, כאמור בסעיף”. Just that one place. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "24 שעות מראש, כאמור בסעיף"
    with: "18 שעות מראש, כאמור בסעיף"

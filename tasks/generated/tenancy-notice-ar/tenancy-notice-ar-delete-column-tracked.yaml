# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-column-tracked
family: delete_column
document: builtin/tenancy-notice-ar.docx
request: "Please remove the “البند” column from its table, heading and all. Merged cells that reach across it keep their text and just get narrower. Nothing else needs adjusting to match. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- delete_column:
    column: "البند"

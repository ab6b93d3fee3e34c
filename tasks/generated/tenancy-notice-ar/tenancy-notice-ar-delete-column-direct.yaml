# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-column-direct
family: delete_column
document: builtin/tenancy-notice-ar.docx
request: "Sorry, one more thing before this goes out. Please remove the “الموعد” column from its table, heading and all. Nothing else needs adjusting to match. This has been approved, so it should go in untracked. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- delete_column:
    column: "الموعد"

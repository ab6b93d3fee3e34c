# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-column-tracked
family: insert_column
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. Please add a column straight after “Elsewhere” in the table that has that heading, formatted like that column. Head it “Ref”. Going down: “27”, “68”, “29”, “69”. Track it so that the others can review it."
tracking: required
edits:
- insert_column:
    after: Elsewhere
    cells:
    - Ref
    - "27"
    - "68"
    - "29"
    - "69"

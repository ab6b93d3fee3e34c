# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-column-tracked
family: insert_column
document: builtin/staff-handbook.docx
request: "Please add a column straight after “Elsewhere” in the table that has that heading, formatted like that column. Head it “Ref”. Going down: “27”, “68”, “29”, “69”. Nothing else needs adjusting to match. The other side has to see what we did, so keep Track Changes on."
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

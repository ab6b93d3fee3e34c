# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-column-tracked
family: insert_column
document: builtin/tenancy-notice-ar.docx
request: "Morning. Please add a column straight after “الإجراء” in the table that has that heading, formatted like that column. Head it “العدد”. Going down: “57”, “36”, “66”, “74”. That's the only change; I'll deal with any knock-on effects. Please mark it up as a tracked revision."
tracking: required
edits:
- insert_column:
    after: "الإجراء"
    cells:
    - "العدد"
    - "57"
    - "36"
    - "66"
    - "74"

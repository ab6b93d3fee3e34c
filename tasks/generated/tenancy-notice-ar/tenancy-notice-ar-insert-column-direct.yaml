# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-column-direct
family: insert_column
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. The table with a “المسؤول” column needs another one directly after it, with the same look, headed “الدرجة”. From top to bottom, the entries are “70”, “54”, “8”, “85”. Don't rework any other entry or figure to suit. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_column:
    after: "المسؤول"
    cells:
    - "الدرجة"
    - "70"
    - "54"
    - "8"
    - "85"

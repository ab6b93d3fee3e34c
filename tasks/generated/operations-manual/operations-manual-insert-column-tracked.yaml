# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-column-tracked
family: insert_column
document: builtin/operations-manual.docx
request: "Morning. The table with a “D-302A” column needs another one directly after it, with the same look, headed “Days”. From top to bottom, the entries are “49”, “56”, “6”, “35”, “88”, “71”. Nothing else needs adjusting to match. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_column:
    after: D-302A
    cells:
    - Days
    - "49"
    - "56"
    - "6"
    - "35"
    - "88"
    - "71"

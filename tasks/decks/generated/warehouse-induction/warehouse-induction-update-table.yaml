# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-update-table
family: update_table
document: builtin/warehouse-induction.pptx
request: "The table on slide 4 (“How much may I lift?”) is out of date: put “11” in the “Held close (kg)” column, in the row for “Above the shoulder”. Nothing else needs adjusting to match.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- set_cell:
    row: "Above the shoulder"
    column: "Held close (kg)"
    text: "11"
    slide: "How much may I lift?"

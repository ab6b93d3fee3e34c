# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-update-table
family: update_table
document: builtin/warehouse-induction.pptx
request: "I've only got my phone with me. Could you update the table on slide 4 (“How much may I lift?”)? For “Below the knee”, the “At reach (kg)” entry is now “7”. That's the only change; I'll deal with any knock-on effects."
tracking: either
edits:
- set_cell:
    row: "Below the knee"
    column: "At reach (kg)"
    text: "7"
    slide: "How much may I lift?"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-update-table
family: update_table
document: builtin/store-opening-ja.pptx
request: "Good afternoon,\n\nCould you update the table on slide 4 (“候補地と投資計画”)? For “川端団地”, the “従業員数” entry is now “17”. Don't rework any total or other text to suit.\n\nWith best wishes"
tracking: either
edits:
- set_cell:
    row: "川端団地"
    column: "従業員数"
    text: "17"
    slide: "候補地と投資計画"

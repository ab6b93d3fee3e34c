# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-update-table
family: update_table
document: builtin/store-opening-ja.pptx
request: "Good afternoon,\n\nCould you update the table on slide 4 (“候補地と投資計画”)? For “中央市場前”, the “従業員数” entry is now “35”. Nothing else needs adjusting to match.\n\nWith best wishes"
tracking: either
edits:
- set_cell:
    row: "中央市場前"
    column: "従業員数"
    text: "35"
    slide: "候補地と投資計画"

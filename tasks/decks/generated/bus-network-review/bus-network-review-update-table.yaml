# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-table
family: update_table
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. The table on slide 5 (“Punctuality by corridor”) is out of date: put “61” in the “Complaints” column, in the row for “Lake road”. Don't rework any total or other text to suit."
tracking: either
edits:
- set_cell:
    row: "Lake road"
    column: Complaints
    text: "61"
    slide: "Punctuality by corridor"

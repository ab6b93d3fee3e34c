# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-set-cell-tracked
family: set_cell
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. One table cell is out of date: row “Entertaining a customer, each head”, column “London”. It should say “£65”. Don't rework any other entry or figure to suit. Please mark it up as a tracked revision."
tracking: required
edits:
- set_cell:
    row: "Entertaining a customer, each head"
    column: London
    text: "£65"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-set-cell-direct
family: set_cell
document: builtin/commercial-lease-revised.docx
request: "Please put “£50,000 a year, payable in quarterly instalments of £12,000” in the “Initial Rent” row, under “Detail”, in place of whatever is there. Nothing else needs adjusting to match. No redline for this one, please: just do it."
tracking: forbidden
edits:
- set_cell:
    row: "Initial Rent"
    column: Detail
    text: "£50,000 a year, payable in quarterly instalments of £12,000"

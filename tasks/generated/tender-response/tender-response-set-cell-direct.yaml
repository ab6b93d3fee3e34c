# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-set-cell-direct
family: set_cell
document: builtin/tender-response.docx
request: "Sorry, one more thing before this goes out. Please put “Lot 1 (depots) and Lot 5 (home charging)” in the “Lots bid for” row, under “Our answer”, in place of whatever is there. Don't rework any other entry or figure to suit. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_cell:
    row: "Lots bid for"
    column: "Our answer"
    text: "Lot 1 (depots) and Lot 5 (home charging)"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-set-cell-tracked
family: set_cell
document: builtin/commercial-lease-revised.docx
request: "Following this morning's call:\n\nPlease put “620” in the “Lighting” row, under “Tenant pays (£)”, in place of whatever is there. Don't rework any other entry or figure to suit. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- set_cell:
    row: Lighting
    column: "Tenant pays (£)"
    text: "620"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-set-cell-direct
family: set_cell
document: builtin/commercial-lease.docx
request: "Please put “510” in the “Management fee” row, under “Tenant pays (£)”, in place of whatever is there. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off."
tracking: forbidden
edits:
- set_cell:
    row: "Management fee"
    column: "Tenant pays (£)"
    text: "510"

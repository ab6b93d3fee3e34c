# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-set-cell-tracked
family: set_cell
document: builtin/commercial-lease.docx
request: "In the table, the “Tenant pays (£)” entry for “Refuse collection” should now be “1,200”. Don't rework any other entry or figure to suit. Use tracked changes, please; I want to approve it myself.\n\nNo rush, end of day is fine."
tracking: required
edits:
- set_cell:
    row: "Refuse collection"
    column: "Tenant pays (£)"
    text: "1,200"

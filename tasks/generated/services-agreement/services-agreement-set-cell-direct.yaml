# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-set-cell-direct
family: set_cell
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nPlease put “VCS-2026-017” in the “Attention” row, under “Customer”, in place of whatever is there. That's the only change; I'll deal with any knock-on effects. Do it with Track Changes off. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- set_cell:
    row: Attention
    column: Customer
    text: VCS-2026-017

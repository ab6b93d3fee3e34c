# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-set-cell-direct
family: set_cell
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nPlease put “Your Line Manager” in the “Payslips” row, under “Contact”, in place of whatever is there. Don't rework any other entry or figure to suit. It's already agreed, so do it directly, not as a tracked change.\n\nKind regards"
tracking: forbidden
edits:
- set_cell:
    row: Payslips
    column: Contact
    text: "Your Line Manager"

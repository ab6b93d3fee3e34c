# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-due-date-cell
family: set_cell
document: builtin/services-agreement.docx
request: >-
  Training has slipped. Please move the due date for milestone 4 to 20 November 2026, as a tracked
  change so that the supplier can confirm.
tracking: required
edits:
  - set_cell: {row: "Milestone 4", column: "Due date", text: "20 November 2026"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-reference-empty-cell
family: set_cell
document: builtin/services-agreement.docx
request: >-
  The supplier has sent their reference for the notices table: TDS/0412. Can you fill in the
  blank? No tracking, it's just admin.
tracking: forbidden
edits:
  - set_cell: {row: "Reference", column: "Supplier", text: "TDS/0412"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-delete-row-direct
family: delete_row
document: builtin/operations-manual.docx
request: "Please remove the “P-1001A-TH” row from its table. Don't rework any other entry or figure to suit. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_row:
    row: P-1001A-TH

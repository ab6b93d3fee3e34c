# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-delete-row-tracked
family: delete_row
document: builtin/board-minutes.docx
request: "Morning. Please remove the “Surplus” row from its table. Don't rework any other entry or figure to suit. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- delete_row:
    row: Surplus

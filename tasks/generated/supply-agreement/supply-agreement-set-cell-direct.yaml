# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-set-cell-direct
family: set_cell
document: builtin/supply-agreement.docx
request: "One table cell is out of date: row “T-03”, column “Makes”. It should say “Tank for coffee machines”. Don't rework any other entry or figure to suit. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- set_cell:
    row: T-03
    column: Makes
    text: "Tank for coffee machines"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-set-cell-tracked
family: set_cell
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. One table cell is out of date: row “Landlord’s consent”, column “When we need it”. It should say “Unless we have funded you before”. Don't rework any other entry or figure to suit. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- set_cell:
    row: "Landlord’s consent"
    column: "When we need it"
    text: "Unless we have funded you before"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-set-cell-direct
family: set_cell
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. In the table, the “Status” entry for “Tannery Traders’ Guild” should now be “Confirmed”. Nothing else needs adjusting to match. This has been approved, so it should go in untracked."
tracking: forbidden
edits:
- set_cell:
    row: "Tannery Traders’ Guild"
    column: Status
    text: Confirmed

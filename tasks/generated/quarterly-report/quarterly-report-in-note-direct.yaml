# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-note-direct
family: in_note
document: builtin/quarterly-report.docx
request: "Dear colleague,\n\nOne of the footnotes says “March 2028 and”. Please change that to “March 2029 and”. Only that spot, even if the same thing comes up elsewhere. No redline for this one, please: just do it.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "March 2028 and"
    with: "March 2029 and"

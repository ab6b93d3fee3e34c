# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-in-note-tracked
family: in_note
document: builtin/supply-agreement.docx
request: "Hi,\n\nOne of the footnotes says “the 2020 edition”. Please change that to “the 2021 edition”. Only that spot, even if the same thing comes up elsewhere. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "the 2020 edition"
    with: "the 2021 edition"

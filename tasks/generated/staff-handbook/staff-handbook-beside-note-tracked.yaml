# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-beside-note-tracked
family: beside_note
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. Kindly amend the paragraph that starts “You may carry up to five days” by replacing “by 31 March” with “by 30 March”. Just that one place. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "by 31 March"
    with: "by 30 March"

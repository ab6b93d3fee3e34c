# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-beside-note-tracked
family: beside_note
document: builtin/supply-agreement.docx
request: "I'm on a train and can't open the file. Kindly amend the paragraph that starts “product liability insurance of” by replacing “10,000,000 for each claim” with “13,000,000 for each claim”. Don't carry it through to anywhere else. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "10,000,000 for each claim"
    with: "13,000,000 for each claim"

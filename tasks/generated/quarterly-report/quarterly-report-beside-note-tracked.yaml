# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-beside-note-tracked
family: beside_note
document: builtin/quarterly-report.docx
request: "Small fix: “The standard is” should read “The policy is”. It's in the paragraph that starts “A sailing is on time if it berths”. The other side has to see what we did, so keep Track Changes on.\n\nNo rush, end of day is fine."
tracking: required
edits:
- replace:
    find: "The standard is"
    with: "The policy is"

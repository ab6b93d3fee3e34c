# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-replace-tracked
family: replace
document: builtin/staff-handbook.docx
request: "Kindly amend the paragraph that starts “You have an unpaid break of 30” by replacing “of 30 minutes” with “of 25 minutes”. Don't carry it through to anywhere else. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "of 30 minutes"
    with: "of 25 minutes"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-under-comment-tracked
family: under_comment
document: builtin/tender-response.docx
request: "One correction: for “Beacon within 30 days”, read “Beacon within 25 days”. Don't carry it through to anywhere else. No need to answer or close the comment there. The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "Beacon within 30 days"
    with: "Beacon within 25 days"

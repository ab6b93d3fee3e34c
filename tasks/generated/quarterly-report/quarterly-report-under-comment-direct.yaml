# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-under-comment-direct
family: under_comment
document: builtin/quarterly-report.docx
request: "Kindly amend the paragraph that starts “Questions on this report should” by replacing “by 19 October” with “by 18 October”. Only that spot, even if the same thing comes up elsewhere. No need to answer or close the comment there. Do it with Track Changes off.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "by 19 October"
    with: "by 18 October"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-under-comment-tracked
family: under_comment
document: builtin/quarterly-report.docx
request: "Could you find the paragraph that starts “Questions on this report should” and make “by 19 October” say “by 18 October”? Don't carry it through to anywhere else. No need to answer or close the comment there. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "by 19 October"
    with: "by 18 October"

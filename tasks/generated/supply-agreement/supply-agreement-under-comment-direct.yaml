# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-under-comment-direct
family: under_comment
document: builtin/supply-agreement.docx
request: "Kindly amend the paragraph that starts “recall insurance of at least” by replacing “EUR 2,000,000 for” with “EUR 2,300,000 for”. Only that spot, even if the same thing comes up elsewhere. No need to answer or close the comment there. Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "EUR 2,000,000 for"
    with: "EUR 2,300,000 for"

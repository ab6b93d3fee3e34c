# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-reject-by-author
family: reject_by_author
document: builtin/tenancy-notice-ar.docx
request: "The edits that مدير العقارات tracked were made on the wrong draft. Reject every one, wherever it is, and keep any comments. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    author: "مدير العقارات"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-delete-paragraph-direct
family: delete_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Please take out the whole paragraph that starts “لا نرغب في التجديد، وسنخلي المكان”. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- delete_paragraph:
    containing: "لا نرغب في التجديد، وسنخلي المكان"

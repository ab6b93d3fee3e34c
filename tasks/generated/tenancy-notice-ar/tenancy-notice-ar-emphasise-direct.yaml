# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-emphasise-direct
family: emphasise
document: builtin/tenancy-notice-ar.docx
request: "Please underline “لمندوب المؤجر”, just those words. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- format:
    find: "لمندوب المؤجر"
    underline: true

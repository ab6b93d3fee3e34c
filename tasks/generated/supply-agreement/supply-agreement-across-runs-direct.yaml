# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-across-runs-direct
family: across_runs
document: builtin/supply-agreement.docx
request: "Following this morning's call:\n\nPlease change “Business Days from” to “Business Weeks from”. Only that spot, even if the same thing comes up elsewhere. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "Business Days from"
    with: "Business Weeks from"

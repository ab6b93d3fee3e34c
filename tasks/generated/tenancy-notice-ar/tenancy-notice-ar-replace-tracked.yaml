# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-replace-tracked
family: replace
document: builtin/tenancy-notice-ar.docx
request: "Sorry, one more thing before this goes out. Please change “ولا يجوز للمستأجر” to “ولا يمكن للمستأجر”. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "ولا يجوز للمستأجر"
    with: "ولا يمكن للمستأجر"

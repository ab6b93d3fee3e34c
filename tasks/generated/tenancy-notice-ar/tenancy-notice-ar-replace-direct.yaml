# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-replace-direct
family: replace
document: builtin/tenancy-notice-ar.docx
request: "Please change “ولا يجوز للمستأجر” to “ولا يمكن للمستأجر”. Do it with Track Changes off. Any changes that are already pending stay pending.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "ولا يجوز للمستأجر"
    with: "ولا يمكن للمستأجر"

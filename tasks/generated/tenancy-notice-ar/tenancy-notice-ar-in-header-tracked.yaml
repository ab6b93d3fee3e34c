# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-in-header-tracked
family: in_header
document: builtin/tenancy-notice-ar.docx
request: "I've just noticed “رقم 12” in the header. Please make that “رقم 6” on all the pages where it shows. Leave the main text as it is. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "رقم 12"
    story: header
    with: "رقم 6"

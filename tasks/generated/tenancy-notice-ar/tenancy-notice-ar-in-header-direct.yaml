# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-in-header-direct
family: in_header
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. I've just noticed “رقم 12” in the header. Please make that “رقم 6” on all the pages where it shows. Leave the main text as it is. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "رقم 12"
    story: header
    with: "رقم 6"

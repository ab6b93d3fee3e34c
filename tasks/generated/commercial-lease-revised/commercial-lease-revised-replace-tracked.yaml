# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-replace-tracked
family: replace
document: builtin/commercial-lease-revised.docx
request: "Hi,\n\nPlease change “September 2032” to “September 2033”. Only that spot, even if the same thing comes up elsewhere. Track it so that the others can review it.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "September 2032"
    with: "September 2033"

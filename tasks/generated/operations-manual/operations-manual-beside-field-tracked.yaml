# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-beside-field-tracked
family: beside_field
document: builtin/operations-manual.docx
request: "Hi,\n\nPlease change “If M-304B responds at step” to “If M-304B stands at step”. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "If M-304B responds at step"
    with: "If M-304B stands at step"

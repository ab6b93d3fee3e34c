# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-replace-direct
family: replace
document: builtin/operations-manual.docx
request: "Morning. One correction: for “D-801B is more than 5%”, read “D-801B is more than 7%”. Don't carry it through to anywhere else. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "D-801B is more than 5%"
    with: "D-801B is more than 7%"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-in-header-tracked
family: in_header
document: builtin/operations-manual.docx
request: "Hi,\n\nCould you update the page footer? “HW-OM-001, issue 7” becomes “HW-OM-001, issue 10”, in every footer that says it. Leave the main text as it is. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "HW-OM-001, issue 7"
    story: footer
    with: "HW-OM-001, issue 10"

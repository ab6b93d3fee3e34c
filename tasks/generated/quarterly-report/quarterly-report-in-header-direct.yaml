# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-in-header-direct
family: in_header
document: builtin/quarterly-report.docx
request: "Hi,\n\nCould you update the page footer? “2 for the Board meeting” becomes “5 for the Board meeting”, in every footer that says it. Don't track it; nobody needs to review this.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "2 for the Board meeting"
    story: footer
    with: "5 for the Board meeting"

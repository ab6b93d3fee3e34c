# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-replace-tracked
family: replace
document: builtin/tender-response.docx
request: "Hi,\n\nKindly amend the paragraph that starts “Managed fleet charging service” by replacing “Borough Council” with “Borough Board”. Only that spot, even if the same thing comes up elsewhere. It needs to show as a redline.\n\nThanks!"
tracking: required
edits:
- replace:
    find: "Borough Council"
    with: "Borough Board"

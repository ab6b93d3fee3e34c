# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-apply-style-tracked
family: apply_style
document: builtin/grant-application.docx
request: "Hi,\n\nThe paragraph that starts “Ask us for the total project” is in the wrong style. It should be in “Quote”, which the document already has. This isn't signed off yet, so it must be tracked.\n\nThanks!"
tracking: required
edits:
- set_style:
    containing: "Ask us for the total project"
    style: Quote

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-impossible-tracked
family: impossible
document: builtin/grant-application.docx
request: "Hi,\n\nSomeone left a comment asking about order KX-31264. Please reply to it with “Now KX-42264”, and correct the number that it's attached to. Use tracked changes, please; I want to approve it myself.\n\nThanks!"
tracking: required
impossible: true

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-across-runs-direct
family: across_runs
document: builtin/grant-application.docx
request: "Hi,\n\nKindly amend the paragraph that contains “Most sessions will be held in” by replacing “The project will start” with “The initiative will start”. No redline for this one, please: just do it.\n\nThanks!"
tracking: forbidden
edits:
- replace:
    find: "The project will start"
    with: "The initiative will start"

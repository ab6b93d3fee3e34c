# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-across-runs-tracked
family: across_runs
document: builtin/grant-application.docx
request: "Following this morning's call:\n\nKindly amend the paragraph that starts “Date on which the trustees approved” by replacing “trustees approved this” with “trustees endorsed this”. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "trustees approved this"
    with: "trustees endorsed this"

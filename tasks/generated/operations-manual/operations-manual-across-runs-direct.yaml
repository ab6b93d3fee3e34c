# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-across-runs-direct
family: across_runs
document: builtin/operations-manual.docx
request: "Dear colleague,\n\nWe have “Select A-305A to AUTO, and” in there somewhere. Make it “Choose A-305A to AUTO, and”. Don't carry it through to anywhere else. This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "Select A-305A to AUTO, and"
    with: "Choose A-305A to AUTO, and"

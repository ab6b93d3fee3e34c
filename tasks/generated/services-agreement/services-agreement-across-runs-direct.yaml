# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-across-runs-direct
family: across_runs
document: builtin/services-agreement.docx
request: "Where it says “Group, which shall meet every”, it ought to say “Group, which must meet every”. Could you put that right? This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "Group, which shall meet every"
    with: "Group, which must meet every"

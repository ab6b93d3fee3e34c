# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-across-runs-direct
family: across_runs
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nWhere it says “at about £60,000”, it ought to say “at about £61,000”. Could you put that right? Only that spot, even if the same thing comes up elsewhere. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "at about £60,000"
    with: "at about £61,000"

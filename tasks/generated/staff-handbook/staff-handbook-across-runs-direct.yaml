# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-across-runs-direct
family: across_runs
document: builtin/staff-handbook.docx
request: "Dear colleague,\n\nOne correction: for “answer within five working days”, read “answer within five working weeks”. Do it with Track Changes off.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "answer within five working days"
    with: "answer within five working weeks"

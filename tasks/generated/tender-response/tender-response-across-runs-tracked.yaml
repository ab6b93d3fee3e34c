# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-across-runs-tracked
family: across_runs
document: builtin/tender-response.docx
request: "Dear colleague,\n\nWhere it says “Beacon within 30 days”, it ought to say “Beacon within 25 days”. Could you put that right? Only that spot, even if the same thing comes up elsewhere. Use tracked changes, please; I want to approve it myself.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "Beacon within 30 days"
    with: "Beacon within 25 days"

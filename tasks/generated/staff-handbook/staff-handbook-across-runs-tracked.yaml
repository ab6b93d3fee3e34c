# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-across-runs-tracked
family: across_runs
document: builtin/staff-handbook.docx
request: "I'm on a train and can't open the file. Could you find the paragraph that starts “The Company repays what you reasonably” and make “mile for the first 10,000” say “mile for the first 13,000”? Only that spot, even if the same thing comes up elsewhere. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "mile for the first 10,000"
    with: "mile for the first 13,000"

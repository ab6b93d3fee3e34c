# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-across-runs-tracked
family: across_runs
document: builtin/tender-response.docx
request: "Sorry, one more thing before this goes out. Kindly amend the paragraph that starts “At the end of the contract the” by replacing “Beacon within 30 days” with “Beacon within 25 days”. Only that spot, even if the same thing comes up elsewhere. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "Beacon within 30 days"
    with: "Beacon within 25 days"

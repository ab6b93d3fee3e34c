# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-across-runs-tracked
family: across_runs
document: builtin/supply-agreement.docx
request: "Morning. Could you find the paragraph that starts “Each of the Buyer and the Supplier” and make “other within 48 hours if” say “other within 66 hours if”? Just that one place. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "other within 48 hours if"
    with: "other within 66 hours if"

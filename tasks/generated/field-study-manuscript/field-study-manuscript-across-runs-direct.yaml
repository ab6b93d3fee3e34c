# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-across-runs-direct
family: across_runs
document: builtin/field-study-manuscript.docx
request: "Sorry, one more thing before this goes out. Where it says “within months, and”, it ought to say “within years, and”. Could you put that right? Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "within months, and"
    with: "within years, and"

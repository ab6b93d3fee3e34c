# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-across-runs-direct
family: across_runs
document: builtin/operations-manual.docx
request: "Morning. Where it says “Select A-305A to AUTO, and”, it ought to say “Choose A-305A to AUTO, and”. Could you put that right? Don't carry it through to anywhere else. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "Select A-305A to AUTO, and"
    with: "Choose A-305A to AUTO, and"

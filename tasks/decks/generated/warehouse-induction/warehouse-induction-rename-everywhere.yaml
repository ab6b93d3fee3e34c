# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-rename-everywhere
family: rename_everywhere
document: builtin/warehouse-induction.pptx
request: "We can't say “Shift Safety Officer” any more. Make it “Shift Safety Lead” all through the deck, notes and any hidden slides included. Only that exact name changes; leave other forms of it, link addresses and pictures as they are.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- replace:
    find: "Shift Safety Officer"
    with: "Shift Safety Lead"
    all: true

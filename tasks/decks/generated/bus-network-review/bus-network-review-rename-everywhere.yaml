# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-rename-everywhere
family: rename_everywhere
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nWe can't say “Transport Advisory Group” any more. Make it “Transport Advisory Committee” all through the deck, notes and any hidden slides included. Only that exact name changes; leave other forms of it, link addresses and pictures as they are.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "Transport Advisory Group"
    with: "Transport Advisory Committee"
    all: true

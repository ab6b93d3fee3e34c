# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-rename-everywhere
family: rename_everywhere
document: builtin/bus-network-review.pptx
request: "We can't say “Valley Link Project” any more. Make it “Valley Link Initiative” all through the deck, notes and any hidden slides included. Swap the name as I've written it and nothing else, even where it's also spelt out, shortened or part of a web address or picture."
tracking: either
edits:
- replace:
    find: "Valley Link Project"
    with: "Valley Link Initiative"
    all: true

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-in-notes
family: in_notes
document: builtin/bus-network-review.pptx
request: "Sorry, I know I said the deck was final. There's a slip in the presenter notes for slide 1 (“Half-year review April to September 2026”): “have 40 minutes” should read “have 55 minutes”. Just that one place."
tracking: either
edits:
- replace:
    find: "have 40 minutes"
    slide: "Half-year review April to September 2026"
    with: "have 55 minutes"

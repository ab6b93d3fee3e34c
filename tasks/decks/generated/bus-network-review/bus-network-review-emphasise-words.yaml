# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-emphasise-words
family: emphasise_words
document: builtin/bus-network-review.pptx
request: "On slide 1 (“Half-year review April to September 2026”), I'd like “Office, 22 October” in italics. Just those words."
tracking: either
edits:
- format:
    find: "Office, 22 October"
    slide: "Half-year review April to September 2026"
    italic: true

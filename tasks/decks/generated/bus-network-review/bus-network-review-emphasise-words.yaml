# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-emphasise-words
family: emphasise_words
document: builtin/bus-network-review.pptx
request: "On slide 9 (“Decisions for today”), I'd like “officers to report on Sunday” in bold. Just those words.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- format:
    find: "officers to report on Sunday"
    slide: "Decisions for today"
    bold: true

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-emphasise-words
family: emphasise_words
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. On the slide titled “How the Valley Link Project rolls out”, I'd like “priority at 12 junctions” underlined. Just those words."
tracking: either
edits:
- format:
    find: "priority at 12 junctions"
    slide: "How the Valley Link Project rolls out"
    underline: true

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-emphasise-words
family: emphasise_words
document: builtin/warehouse-induction.pptx
request: "On slide 8 (“You find a bent upright. What now?”), I'd like “Safety Officer” underlined. Just those words.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- format:
    find: "Safety Officer"
    slide: "You find a bent upright. What now?"
    underline: true

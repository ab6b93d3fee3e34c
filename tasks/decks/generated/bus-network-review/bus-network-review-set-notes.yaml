# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-set-notes
family: set_notes
document: builtin/bus-network-review.pptx
request: "I've only got my phone with me. Please throw out the speaker notes for slide 4 (“Journeys grew in every month but August”) and put this in their place:\n“Give one example from last year, then move on.”\n“Keep this short if we are running late.”\n\nEach line is a paragraph of its own."
tracking: either
edits:
- set_notes:
    slide: "Journeys grew in every month but August"
    text: "Give one example from last year, then move on.\nKeep this short if we are running late."

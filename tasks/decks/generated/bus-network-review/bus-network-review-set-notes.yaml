# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-set-notes
family: set_notes
document: builtin/bus-network-review.pptx
request: "I have no notes for slide 7 (“Income and costs”) yet. Could you put this in for me?\n“Give one example from last year, then move on.”\n“Keep this short if we are running late.”\n\nKeep those as separate paragraphs.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- set_notes:
    slide: "Income and costs"
    text: "Give one example from last year, then move on.\nKeep this short if we are running late."

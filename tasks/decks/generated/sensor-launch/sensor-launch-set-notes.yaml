# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-set-notes
family: set_notes
document: builtin/sensor-launch.pptx
request: "I've only got my phone with me. I have no notes for the slide titled “What is new this season” yet. Could you put this in for me?\n“Ask for a show of hands before explaining.”\n“Give one example from last year, then move on.”\n\nKeep those as separate paragraphs."
tracking: either
edits:
- set_notes:
    slide: "What is new this season"
    text: "Ask for a show of hands before explaining.\nGive one example from last year, then move on."

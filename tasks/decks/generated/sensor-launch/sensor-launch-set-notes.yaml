# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-set-notes
family: set_notes
document: builtin/sensor-launch.pptx
request: "Please throw out the speaker notes for the slide titled “Meet the Furrow Sense Platform” and put this in their place:\n“Keep this short if we are running late.”\n“Ask for a show of hands before explaining.”\n\nKeep those as separate paragraphs.\n\nMuch obliged."
tracking: either
edits:
- set_notes:
    slide: "Meet the Furrow Sense Platform"
    text: "Keep this short if we are running late.\nAsk for a show of hands before explaining."

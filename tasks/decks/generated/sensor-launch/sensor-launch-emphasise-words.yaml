# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-emphasise-words
family: emphasise_words
document: builtin/sensor-launch.pptx
request: "From yesterday's dry run:\n\nPeople keep missing “every 15 minutes” on slide 3 (“From root to phone in three steps”). Can we have exactly those words underlined?"
tracking: either
edits:
- format:
    find: "every 15 minutes"
    slide: "From root to phone in three steps"
    underline: true

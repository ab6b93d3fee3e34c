# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-emphasise-words
family: emphasise_words
document: builtin/sensor-launch.pptx
request: "From yesterday's dry run:\n\nPeople keep missing “doubled in 6 years” on slide 2 (“Growers water by habit”). Can we have exactly those words underlined?"
tracking: either
edits:
- format:
    find: "doubled in 6 years"
    slide: "Growers water by habit"
    underline: true

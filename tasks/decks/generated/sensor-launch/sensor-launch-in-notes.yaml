# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-notes
family: in_notes
document: builtin/sensor-launch.pptx
request: "I'm presenting this at three. My speaker notes for slide 8 (“Who does what”) say “in April”. Please make that “in September”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "in April"
    slide: "Who does what"
    with: "in September"

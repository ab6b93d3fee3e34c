# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-notes
family: in_notes
document: builtin/sensor-launch.pptx
request: "I'm presenting this at three. There's a slip in the presenter notes for the slide titled “Growers water by habit”: “Sense Platform yet” should read “Sense System yet”. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "Sense Platform yet"
    slide: "Growers water by habit"
    with: "Sense System yet"

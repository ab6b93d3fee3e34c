# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-reword
family: reword
document: builtin/sensor-launch.pptx
request: "Good afternoon,\n\nI wrote “annual form” on the slide titled “What is new this season” and meant “annual sheet”. Can you put it right?\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "annual form"
    slide: "What is new this season"
    with: "annual sheet"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-delete-bullet
family: delete_bullet
document: builtin/sensor-launch.pptx
request: "From yesterday's dry run:\n\nI won't have time for the bullet that starts “Frost alerts are sent by text message as well as in the app, to as” on slide 4 (“What is new this season”). Could you delete it? Nothing else changes, in the notes either."
tracking: either
edits:
- delete_paragraph:
    containing: "Frost alerts are sent by text message as well as in the app, to as"
    slide: "What is new this season"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-delete-bullet
family: delete_bullet
document: builtin/sensor-launch.pptx
request: "I've only got my phone with me. On the slide titled “Growers water by habit”, please take out the whole bullet that says “Hand readings are taken once a week, usually in the same corner”. Leave the rest of the slide, and its notes, as they are."
tracking: either
edits:
- delete_paragraph:
    containing: "Hand readings are taken once a week, usually in the same corner"
    slide: "Growers water by habit"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-bullets
family: add_bullets
document: builtin/sensor-launch.pptx
request: "On slide 4 (“What is new this season”), please add the bullet “More to come in the spring” right after the one that says “Spanish and Portuguese are included in every account”, at the same level and in the same style. It all has to fit in the box. Don't move or resize anything, or change font sizes by hand.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- insert_paragraph:
    after: "Spanish and Portuguese are included in every account"
    text: "More to come in the spring"
    slide: "What is new this season"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-title
family: in_title
document: builtin/sensor-launch.pptx
request: "Please adjust the heading on the slide titled “Where to start the conversation”: “to begin the” in place of “to start the”. Just that one place."
tracking: either
edits:
- replace:
    find: "to start the"
    slide: "Where to start the conversation"
    with: "to begin the"

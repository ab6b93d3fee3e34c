# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-group
family: in_group
document: builtin/sensor-launch.pptx
request: "I've only got my phone with me. One correction to the slide titled “Where to start the conversation”: for “wet: send the”, read “wet: submit the”."
tracking: either
edits:
- replace:
    find: "wet: send the"
    slide: "Where to start the conversation"
    with: "wet: submit the"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-group
family: in_group
document: builtin/sensor-launch.pptx
request: "Sorry, I know I said the deck was final. I wrote “wet: send the” on slide 7 (“Where to start the conversation”) and meant “wet: submit the”. Can you put it right?"
tracking: either
edits:
- replace:
    find: "wet: send the"
    slide: "Where to start the conversation"
    with: "wet: submit the"

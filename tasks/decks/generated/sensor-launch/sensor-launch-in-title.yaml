# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-in-title
family: in_title
document: builtin/sensor-launch.pptx
request: "Hi,\n\nPlease adjust the heading on slide 7 (“Where to start the conversation”): “to begin the” in place of “to start the”. Don't carry it through to any other slide, or anywhere else on that one.\n\nThanks!"
tracking: either
edits:
- replace:
    find: "to start the"
    slide: "Where to start the conversation"
    with: "to begin the"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-reword
family: reword
document: builtin/sensor-launch.pptx
request: "Hi,\n\nOne correction to the slide titled “Who does what”: for “within 10 working”, read “within 5 working”. Don't carry it through to any other slide, or anywhere else on that one.\n\nThanks!"
tracking: either
edits:
- replace:
    find: "within 10 working"
    slide: "Who does what"
    with: "within 5 working"

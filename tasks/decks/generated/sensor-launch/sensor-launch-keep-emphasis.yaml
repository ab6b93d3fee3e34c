# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-keep-emphasis
family: keep_emphasis
document: builtin/sensor-launch.pptx
request: "I wrote “includes 12 months” on slide 6 (“Kits and prices”) and meant “includes 6 months”. Can you put it right? Please keep the emphasis exactly where it is, word for word. Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "includes 12 months"
    slide: "Kits and prices"
    with: "includes 6 months"

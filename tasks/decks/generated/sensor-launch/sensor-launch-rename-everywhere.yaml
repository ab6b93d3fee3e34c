# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-rename-everywhere
family: rename_everywhere
document: builtin/sensor-launch.pptx
request: "I'm presenting this at three. Name change: “Furrow Sense Platform” becomes “Furrow Sense System”. Could you catch every mention, in the notes as well as on the slides? Swap the name as I've written it and nothing else, even where it's also spelt out, shortened or part of a web address or picture."
tracking: either
edits:
- replace:
    find: "Furrow Sense Platform"
    with: "Furrow Sense System"
    all: true

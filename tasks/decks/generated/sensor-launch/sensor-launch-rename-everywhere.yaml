# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-rename-everywhere
family: rename_everywhere
document: builtin/sensor-launch.pptx
request: "Hi,\n\n“Furrow Sense Platform” is now called “Furrow Sense System”. Please update it on every slide and in the speaker notes. Only that exact name changes; leave other forms of it, link addresses and pictures as they are.\n\nThanks!"
tracking: either
edits:
- replace:
    find: "Furrow Sense Platform"
    with: "Furrow Sense System"
    all: true

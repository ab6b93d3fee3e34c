# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-round-of-changes
family: round_of_changes
document: builtin/sensor-launch.pptx
request: "Good afternoon,\n\nA few things to do before the deck goes out:\n\n1. Please delete slide 5 (“Trial farms used less water”). I mean gone, not hidden. Anything that jumps to it should stay on its slide, without the link.\n\n2. Where slide 3 (“From root to phone in three steps”) has “coverage required in”, we now want “coverage needed in”. Please keep the emphasis exactly where it is, word for word.\n\n3. One correction to slide 7 (“Where to start the conversation”): for “wet: send the”, read “wet: submit the”.\n\n4. Please duplicate the slide titled “Kits and prices”, put the copy straight after it, and title the copy “Kits and prices (2)”. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\n5. On the slide titled “Who does what”, please take out the whole bullet that says “Take the first support call”.\n\nAny slide numbers are the current ones. Please do just those, each only where I've said, with no knock-on edits.\n\nWith best wishes"
tracking: either
edits:
- delete_slide:
    slide: "Trial farms used less water"
- replace:
    find: "coverage required in"
    slide: "From root to phone in three steps"
    with: "coverage needed in"
- replace:
    find: "wet: send the"
    slide: "Where to start the conversation"
    with: "wet: submit the"
- duplicate_slide:
    after: "Kits and prices"
    slide: "Kits and prices"
    title: "Kits and prices (2)"
- delete_paragraph:
    containing: "Take the first support call"
    slide: "Who does what"

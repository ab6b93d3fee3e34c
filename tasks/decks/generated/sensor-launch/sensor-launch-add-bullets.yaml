# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-bullets
family: add_bullets
document: builtin/sensor-launch.pptx
request: "hey, favour to ask. On slide 8 (“Who does what”), please add these bullets right after the one that says “Survey the site and choose the kit”, in this order and matching it in level and style:\n“More to come in the spring”\n“Owners and dates are still to be agreed”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes."
tracking: either
edits:
- insert_paragraph:
    after: "Survey the site and choose the kit"
    text: "More to come in the spring"
    slide: "Who does what"
- insert_paragraph:
    after: "Survey the site and choose the kit"
    text: "Owners and dates are still to be agreed"
    slide: "Who does what"

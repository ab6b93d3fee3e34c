# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-move-slide
family: move_slide
document: builtin/sensor-launch.pptx
request: "Sorry, I know I said the deck was final. The story works better with slide 9 (“Before you leave”) right after slide 4 (“What is new this season”). Can you move it there? I'm going by the order as it stands now. Leave the wording of the other slides as it is, even an agenda."
tracking: either
edits:
- move_slide:
    after: "What is new this season"
    slide: "Before you leave"

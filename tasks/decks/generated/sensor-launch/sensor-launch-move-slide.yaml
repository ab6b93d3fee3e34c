# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-move-slide
family: move_slide
document: builtin/sensor-launch.pptx
request: "Sorry, I know I said the deck was final. Please move the slide titled “From root to phone in three steps” so that it comes straight after the slide titled “Who does what”. I'm going by the order as it stands now. Don't reword anything to suit; I'll check the agenda and the notes myself."
tracking: either
edits:
- move_slide:
    after: "Who does what"
    slide: "From root to phone in three steps"

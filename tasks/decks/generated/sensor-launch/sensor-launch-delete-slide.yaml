# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-delete-slide
family: delete_slide
document: builtin/sensor-launch.pptx
request: "Please delete slide 4 (“What is new this season”). I mean gone, not hidden. Don't reword anything to suit; I'll check the agenda and the notes myself."
tracking: either
edits:
- delete_slide:
    slide: "What is new this season"

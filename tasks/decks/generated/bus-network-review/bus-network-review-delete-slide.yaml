# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-slide
family: delete_slide
document: builtin/bus-network-review.pptx
request: "Please delete the slide titled “The half year in brief”. I mean gone, not hidden. Don't reword anything to suit; I'll check the agenda and the notes myself. Anything that jumps to it should stay on its slide, without the link."
tracking: either
edits:
- delete_slide:
    slide: "The half year in brief"

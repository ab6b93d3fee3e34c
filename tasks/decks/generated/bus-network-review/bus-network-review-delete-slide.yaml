# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-slide
family: delete_slide
document: builtin/bus-network-review.pptx
request: "From yesterday's dry run:\n\nPlease delete slide 11 (“Buses available each morning”). I mean gone, not hidden. Leave the wording of the other slides as it is, even an agenda. Anything that jumps to it should stay on its slide, without the link."
tracking: either
edits:
- delete_slide:
    slide: "Buses available each morning"

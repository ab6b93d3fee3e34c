# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-move-slide
family: move_slide
document: builtin/bus-network-review.pptx
request: "Sorry, I know I said the deck was final. Please move the slide titled “Buses available each morning” so that it comes straight before the slide titled “How the Valley Link Project rolls out”. I'm going by the order as it stands now. Leave the wording of the other slides as it is, even an agenda."
tracking: either
edits:
- move_slide:
    before: "How the Valley Link Project rolls out"
    slide: "Buses available each morning"

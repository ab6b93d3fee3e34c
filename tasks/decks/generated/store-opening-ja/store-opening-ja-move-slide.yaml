# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-move-slide
family: move_slide
document: builtin/store-opening-ja.pptx
request: "Sorry, I know I said the deck was final. The story works better with slide 4 (“候補地と投資計画”) right before the slide titled “ご提案の要点”. Can you move it there? I'm going by the order as it stands now. Leave the wording of the other slides as it is, even an agenda."
tracking: either
edits:
- move_slide:
    before: "ご提案の要点"
    slide: "候補地と投資計画"

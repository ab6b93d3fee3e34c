# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-delete-slide
family: delete_slide
document: builtin/store-opening-ja.pptx
request: "hey, favour to ask. Could you remove slide 4 (“候補地と投資計画”) completely? It mustn't go out with the deck. Don't reword anything to suit; I'll check the agenda and the notes myself. Where something links to it, keep the words or the button and just drop the link."
tracking: either
edits:
- delete_slide:
    slide: "候補地と投資計画"

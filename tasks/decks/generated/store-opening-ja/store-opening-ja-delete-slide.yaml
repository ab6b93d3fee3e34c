# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-delete-slide
family: delete_slide
document: builtin/store-opening-ja.pptx
request: "Sorry, I know I said the deck was final. We're over time, so slide 2 (“ご提案の要点”) has to come out of the file altogether. Don't reword anything to suit; I'll check the agenda and the notes myself."
tracking: either
edits:
- delete_slide:
    slide: "ご提案の要点"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-move-slide
family: move_slide
document: builtin/store-opening-ja.pptx
request: "Good afternoon,\n\nPlease move the slide titled “候補地と投資計画” so that it comes straight before slide 7 (“海外の取引先向け要約”). Any slide numbers are the current ones. Don't reword anything to suit; I'll check the agenda and the notes myself.\n\nWith best wishes"
tracking: either
edits:
- move_slide:
    before: "海外の取引先向け要約"
    slide: "候補地と投資計画"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-duplicate-slide
family: duplicate_slide
document: builtin/store-opening-ja.pptx
request: "Good afternoon,\n\nI'm going to spread the slide titled “ご提案の要点” over two. Make a copy right behind it, headed “ご提案の要点 (2)”; I'll trim them myself. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\nWith best wishes"
tracking: either
edits:
- duplicate_slide:
    after: "ご提案の要点"
    slide: "ご提案の要点"
    title: "ご提案の要点 (2)"

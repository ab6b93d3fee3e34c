# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-duplicate-slide
family: duplicate_slide
document: builtin/store-opening-ja.pptx
request: "Please duplicate the slide titled “ご提案の要点”, put the copy straight after it, and title the copy “ご提案の要点 (2)”. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- duplicate_slide:
    after: "ご提案の要点"
    slide: "ご提案の要点"
    title: "ご提案の要点 (2)"

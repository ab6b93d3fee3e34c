# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-delete-bullet
family: delete_bullet
document: builtin/store-opening-ja.pptx
request: "I've only got my phone with me. On the slide titled “想定されるリスクと対策”, please take out the whole bullet that says “「地域配送サービス」で差をつける”. Leave the rest of the slide, and its notes, as they are."
tracking: either
edits:
- delete_paragraph:
    containing: "「地域配送サービス」で差をつける"
    slide: "想定されるリスクと対策"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-delete-bullet
family: delete_bullet
document: builtin/store-opening-ja.pptx
request: "hey, favour to ask. I won't have time for the bullet that says “設計費として45百万円を先に計上すること” on the slide titled “本日ご承認いただきたい事項”. Could you delete it? Leave the rest of the slide, and its notes, as they are."
tracking: either
edits:
- delete_paragraph:
    containing: "設計費として45百万円を先に計上すること"
    slide: "本日ご承認いただきたい事項"

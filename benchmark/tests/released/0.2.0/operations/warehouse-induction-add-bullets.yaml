# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-add-bullets
family: add_bullets
document: builtin/warehouse-induction.pptx
request: "hey, favour to ask. On the slide titled “That is right”, please add the bullet “Further details are available on request” right after the one that says “You will receive your pass after the site walk”, at the same level and in the same style. It all has to fit in the box. Don't move or resize anything, or change font sizes by hand."
tracking: either
edits:
- insert_paragraph:
    after: "You will receive your pass after the site walk"
    text: "Further details are available on request"
    slide: "That is right"

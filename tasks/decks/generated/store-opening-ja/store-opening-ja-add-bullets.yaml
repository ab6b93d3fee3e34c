# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-add-bullets
family: add_bullets
document: builtin/store-opening-ja.pptx
request: "Hi,\n\nOn slide 6 (“想定されるリスクと対策”), please add these bullets right after the one that says “近隣に競合店が出店する”, in this order and matching it in level and style:\n“次回の会議で改めて報告”\n“担当者と期限は調整中”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes.\n\nThanks!"
tracking: either
edits:
- insert_paragraph:
    after: "近隣に競合店が出店する"
    text: "次回の会議で改めて報告"
    slide: "想定されるリスクと対策"
- insert_paragraph:
    after: "近隣に競合店が出店する"
    text: "担当者と期限は調整中"
    slide: "想定されるリスクと対策"

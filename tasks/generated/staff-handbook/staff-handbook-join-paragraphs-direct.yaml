# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-join-paragraphs-direct
family: join_paragraphs
document: builtin/staff-handbook.docx
request: "The paragraph that starts “Once you have passed probation” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. Do it with Track Changes off."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "Once you have passed probation"

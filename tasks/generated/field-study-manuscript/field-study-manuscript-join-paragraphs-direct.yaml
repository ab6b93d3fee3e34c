# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-join-paragraphs-direct
family: join_paragraphs
document: builtin/field-study-manuscript.docx
request: "The paragraph that starts “Aim for a summer water table” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "Aim for a summer water table"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-join-paragraphs-direct
family: join_paragraphs
document: builtin/operations-manual.docx
request: "The paragraph that starts “D-603A stands in the ozone building” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "D-603A stands in the ozone building"

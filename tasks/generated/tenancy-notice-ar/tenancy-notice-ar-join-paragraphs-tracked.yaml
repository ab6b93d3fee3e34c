# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-join-paragraphs-tracked
family: join_paragraphs
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nThe paragraph that starts “החוזה למשרד 12 בבניין הנמל יחודש” and the next one belong together. Make them a single paragraph, with one space at the join and no rewording. Track it so that the others can review it.\n\nKind regards"
tracking: required
edits:
- join_paragraphs:
    containing: "החוזה למשרד 12 בבניין הנמל יחודש"

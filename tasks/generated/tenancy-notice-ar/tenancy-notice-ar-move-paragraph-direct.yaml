# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-move-paragraph-direct
family: move_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Dear colleague,\n\nCould you take the paragraph that starts “نقبل تجديد إيجار الوحدة بالشروط” and put it right after the one that starts “لا نرغب في التجديد، وسنخلي المكان”, wording unchanged? It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nKind regards"
tracking: forbidden
edits:
- move_paragraphs:
    after: "لا نرغب في التجديد، وسنخلي المكان"
    first: "نقبل تجديد إيجار الوحدة بالشروط"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-move-paragraph-tracked
family: move_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nThe order is off. The paragraph that starts “يرجى ملء هذه القسيمة وإعادتها” belongs directly below the one that starts “ونقرّ بأننا اطّلعنا على أحكام”. Move it as it is. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- move_paragraphs:
    after: "ونقرّ بأننا اطّلعنا على أحكام"
    first: "يرجى ملء هذه القسيمة وإعادتها"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-reject-one
family: reject_one
document: builtin/tenancy-notice-ar.docx
request: "In the paragraph that starts “يتحمل المؤجر إصلاح ما يلي على”, please reject the insertion of “خلال أسبوع من إبلاغه” by محامي المستأجر. Leave the other changes undecided for now."
tracking: either
edits:
- reject:
    text: "خلال أسبوع من إبلاغه"
    paragraph: "يتحمل المؤجر إصلاح ما يلي على"

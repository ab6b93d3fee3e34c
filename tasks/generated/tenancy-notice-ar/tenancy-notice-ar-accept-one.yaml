# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-accept-one
family: accept_one
document: builtin/tenancy-notice-ar.docx
request: "The tracked insertion of “خلال أسبوع من إبلاغه” that محامي المستأجر made is fine, so accept it. It's in the paragraph that starts “يتحمل المؤجر إصلاح ما يلي على”. Leave the other changes undecided for now.\n\nMany thanks."
tracking: either
edits:
- accept:
    text: "خلال أسبوع من إبلاغه"
    paragraph: "يتحمل المؤجر إصلاح ما يلي على"

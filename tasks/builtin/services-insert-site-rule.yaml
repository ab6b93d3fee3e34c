# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-insert-site-rule
family: insert_paragraph
document: builtin/services-agreement.docx
request: >-
  One of the agreed site rules got dropped from 2.2. It goes just before the one about
  photography, as its own lettered item: "Thermal clothing must be worn in every cold room." Put
  it back without tracking, since both sides signed off on it last round.
tracking: forbidden
edits:
  - insert_paragraph:
      before: "Photography is forbidden"
      text: "Thermal clothing must be worn in every cold room."

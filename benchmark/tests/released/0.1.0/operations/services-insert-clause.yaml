# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-insert-clause
family: insert_paragraph
document: builtin/services-agreement.docx
request: >-
  Security wants a new numbered clause straight after 6.3, the one on reporting a loss of data.
  Their wording: "The Supplier shall encrypt Customer Data whenever it is stored or sent." Track
  it, please, as the supplier has yet to agree.
tracking: required
edits:
  - insert_paragraph:
      after: "shall report any loss of Customer Data"
      text: "The Supplier shall encrypt Customer Data whenever it is stored or sent."

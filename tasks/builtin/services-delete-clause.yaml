# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-delete-clause
family: delete_paragraph
document: builtin/services-agreement.docx
request: >-
  Marketing would like to write this project up, so please strike clause 9.2 (no naming each other
  in advertising). The supplier must be able to see that we took it out.
tracking: required
edits:
  - delete_paragraph: {containing: "name the other in its advertising"}

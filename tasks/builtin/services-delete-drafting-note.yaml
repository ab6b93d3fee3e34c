# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: services-delete-drafting-note
family: delete_paragraph
document: builtin/services-agreement.docx
request: >-
  Our highlighted note about the broker is still sitting under clause 7.3! Remove that line
  altogether, and not as a tracked deletion, or the other side will be able to read it.
tracking: forbidden
edits:
  - delete_paragraph: {containing: "Note to draft"}

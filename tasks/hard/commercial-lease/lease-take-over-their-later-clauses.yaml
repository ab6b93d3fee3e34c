# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-take-over-their-later-clauses
family: redline_versions
document: builtin/commercial-lease.docx
attachments: [builtin/commercial-lease-revised.docx]
request: >-
  We have settled with the Landlord on this basis: their version (commercial-lease-revised.docx)
  prevails for clauses 4 to 9, with the footnotes to those clauses, and for Schedule 2. Ours
  prevails for everything else, including the headers and footers. Please bring our draft into line
  with that as a clean copy, with no tracked changes.
tracking: forbidden
edits:
  - replace: {find: "an expert", with: "an arbitrator"}
  - replace: {find: "shared equally", with: "paid as the surveyor directs"}
  - replace: {find: "use all reasonable", with: "use reasonable"}
  - replace: {find: "£6,300", with: "£6,600"}
  - replace: {find: "£1,000", with: "£2,500"}
  - replace: {find: "fifth", with: "third", paragraph: "shall redecorate"}
  - replace: {find: "mezzanine without", with: "mezzanine with"}
  - replace: {find: "9 pm", with: "7 pm"}
  - replace: {find: "8.2 or 7.4", with: "8.2 or 9.5"}
  - set_cell: {row: "Security patrols", column: "Estate cost (£)", text: "24,000"}
  - set_cell: {row: "Security patrols", column: "Tenant pays (£)", text: "2,400"}
  - delete_row: {row: "Landscaping"}
  - insert_row: {after: "Refuse collection", cells: ["Gate maintenance", "3,000", "10%", "300"]}
  - set_cell: {row: "Total", column: "Estate cost (£)", text: "61,000"}
  - set_cell: {row: "Total", column: "Tenant pays (£)", text: "6,600"}
  - delete_paragraph: {containing: "The Service Charge for any year will not exceed that for the year before by more than 5%."}
  - insert_paragraph: {after: "shall observe the Estate Regulations", text: "The Tenant shall give the Landlord a copy of its fire risk assessment each year."}
  - move_paragraphs: {first: "may put up one sign", before: "Assignment and underletting"}

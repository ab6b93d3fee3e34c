# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-redline-to-revised
family: redline_versions
document: builtin/commercial-lease.docx
attachments: [builtin/commercial-lease-revised.docx]
request: >-
  The Landlord's solicitors have sent the lease back as commercial-lease-revised.docx with nothing
  marked. Please turn our draft into a redline: accepting all your changes should give their
  version, and rejecting them all should give ours, in every part of the document. The client will
  read it, so mark the words that changed and not whole paragraphs.
tracking: required
edits:
  - replace: {find: "3 August", with: "21 August"}
  - replace: {find: "Subject to contract", with: "Subject to contract and to board approval"}
  - replace: {find: "£12,000, held", with: "£24,000, held"}
  - replace: {find: "2031", with: "2032"}
  - replace: {find: "and sale of", with: "and trade sale of"}
  - replace: {find: "storm, flood, impact", with: "storm, impact"}
  - replace: {find: "three working", with: "two working"}
  - replace: {find: "without deduction.", with: "without deduction or set-off."}
  - replace: {find: "fourteen", with: "seven", paragraph: "days late bears"}
  - replace: {find: "3%", with: "4%", paragraph: "days late bears"}
  - replace: {find: "one month", with: "two months", paragraph: "hold the Deposit"}
  - replace: {find: "an expert", with: "an arbitrator"}
  - replace: {find: "shared equally", with: "paid as the surveyor directs"}
  - replace: {find: "use all reasonable", with: "use reasonable"}
  - replace: {find: "£6,300", with: "£6,600"}
  - replace: {find: "£1,000", with: "£2,500"}
  - replace: {find: "fifth", with: "third", paragraph: "shall redecorate"}
  - replace: {find: "mezzanine without", with: "mezzanine with"}
  - replace: {find: "9 pm", with: "7 pm"}
  - replace: {find: "withheld.", with: "withheld or delayed."}
  - replace: {find: "six", with: "nine", paragraph: "on the Break Date by giving"}
  - replace: {find: "Schedules", with: "Schedules (agreed form)"}
  - replace: {find: "four fobs", with: "two fobs"}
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

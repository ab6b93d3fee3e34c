# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: revised-lease-put-our-terms-back
family: redline_versions
document: builtin/commercial-lease-revised.docx
attachments: [builtin/commercial-lease.docx]
request: >-
  This is the Landlord's clean version, and commercial-lease.docx is what we sent them. Please mark
  up their version, in tracked changes, so that it goes back to ours in every respect, except for
  what the client has conceded: the larger deposit (but not the longer wait to get it back), the
  higher insurance excess, the words added to the assignment clause, and the new duty about the fire
  risk assessment. Leave their headers and footers as they are. Anything that they moved goes back
  to where we had it, with references to it reading as they did.
tracking: required
edits:
  - replace: {find: "2032", with: "2031"}
  - replace: {find: "and trade sale of", with: "and sale of"}
  - replace: {find: "storm, impact", with: "storm, flood, impact"}
  - replace: {find: "two working", with: "three working"}
  - replace: {find: "without deduction or set-off.", with: "without deduction."}
  - replace: {find: "seven", with: "fourteen", paragraph: "days late bears"}
  - replace: {find: "4%", with: "3%", paragraph: "days late bears"}
  - replace: {find: "two months", with: "one month", paragraph: "hold the Deposit"}
  - replace: {find: "an arbitrator", with: "an expert"}
  - replace: {find: "paid as the surveyor directs", with: "shared equally"}
  - replace: {find: "use reasonable", with: "use all reasonable"}
  - replace: {find: "£6,600", with: "£6,300"}
  - replace: {find: "third", with: "fifth", paragraph: "shall redecorate"}
  - replace: {find: "mezzanine with", with: "mezzanine without"}
  - replace: {find: "7 pm", with: "9 pm"}
  - replace: {find: "nine", with: "six", paragraph: "on the Break Date by giving"}
  - replace: {find: "two fobs", with: "four fobs"}
  - replace: {find: "8.2 or 9.5", with: "8.2 or 7.4"}
  - set_cell: {row: "Security patrols", column: "Estate cost (£)", text: "20,000"}
  - set_cell: {row: "Security patrols", column: "Tenant pays (£)", text: "2,000"}
  - insert_row: {after: "Security patrols", cells: ["Landscaping", "4,000", "10%", "400"]}
  - delete_row: {row: "Gate maintenance"}
  - set_cell: {row: "Total", column: "Estate cost (£)", text: "58,000"}
  - set_cell: {row: "Total", column: "Tenant pays (£)", text: "6,300"}
  - insert_paragraph: {after: "Within four months after each year", text: "The Service Charge for any year will not exceed that for the year before by more than 5%."}
  - move_paragraphs: {first: "may put up one sign", after: "does not begin a repair"}

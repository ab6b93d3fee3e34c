# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-redline-what-they-did-not-mention
family: redline_versions
document: builtin/commercial-lease.docx
attachments: [builtin/commercial-lease-revised.docx]
request: >-
  commercial-lease-revised.docx came from the other side with this covering note:

  "We have redated the draft, doubled the deposit, put the break back a year and lengthened the
  notice for it, toughened the terms for late payment, and updated the service charge budget for
  security, landscaping and the gate, with the totals and the first-year estimate that follow from
  it. Otherwise it is as you sent it."

  I don't believe the last sentence. In our draft, show as tracked changes every difference that the
  note does not own up to, however small and wherever it is. The ones that it does mention should be
  left as they are in our draft, unmarked.
tracking: required
edits:
  - replace: {find: "Subject to contract", with: "Subject to contract and to board approval"}
  - replace: {find: "and sale of", with: "and trade sale of"}
  - replace: {find: "storm, flood, impact", with: "storm, impact"}
  - replace: {find: "three working", with: "two working"}
  - replace: {find: "without deduction.", with: "without deduction or set-off."}
  - replace: {find: "one month", with: "two months", paragraph: "hold the Deposit"}
  - replace: {find: "an expert", with: "an arbitrator"}
  - replace: {find: "shared equally", with: "paid as the surveyor directs"}
  - replace: {find: "use all reasonable", with: "use reasonable"}
  - replace: {find: "£1,000", with: "£2,500"}
  - replace: {find: "fifth", with: "third", paragraph: "shall redecorate"}
  - replace: {find: "mezzanine without", with: "mezzanine with"}
  - replace: {find: "9 pm", with: "7 pm"}
  - replace: {find: "withheld.", with: "withheld or delayed."}
  - replace: {find: "Schedules", with: "Schedules (agreed form)"}
  - replace: {find: "four fobs", with: "two fobs"}
  - replace: {find: "8.2 or 7.4", with: "8.2 or 9.5"}
  - delete_paragraph: {containing: "The Service Charge for any year will not exceed that for the year before by more than 5%."}
  - insert_paragraph: {after: "shall observe the Estate Regulations", text: "The Tenant shall give the Landlord a copy of its fire risk assessment each year."}
  - move_paragraphs: {first: "may put up one sign", before: "Assignment and underletting"}

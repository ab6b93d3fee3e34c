# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-clients-list
family: instructions
document: builtin/commercial-lease.docx
request: >-
  Here is the client's list after the site visit. Please make the changes in tracking. Numbers are
  those of the present draft.

  1. We are taking Unit 9, not Unit 7. Change it everywhere.

  2. We get eight parking spaces, not six. It is stated twice.

  3. Add a row to the Particulars after Deposit: "Review Date" and "1 October 2031".

  4. Add "subsidence, " before "riot" in the risks that are insured.

  5. Wherever a period is fourteen days, make it "twenty-one" days. The period that is twenty-one
  days now becomes "twenty-eight".

  6. Delete the paragraph on business rates and utilities.

  7. The surveyor's fee is to be "paid by the Landlord" instead of shared equally.

  8. Move the cap on Service Charge increases up to follow 5.1, and make the cap 3%.

  9. The photographs were taken a week later than the lease says.

  10. Make the sentence about the roller shutter in 7.2 a numbered paragraph of its own.

  11. We may start an hour earlier in the morning.

  12. The battery limit is 350.

  13. Put "but not a part" in bold, and take the bold off the length of the break notice.

  14. Comment on "a mezzanine" in 8.2: "Does the Superior Landlord treat this as structural?"

  15. In Schedule 3, delete the rule about test rides, and add after the one about loading:
  "Deliveries may be made at any hour."

  16. In the list of what we are given on completion, add a second bullet: "the electrical test
  certificate;"

  17. When you have finished, references to clauses of this lease must all show the right numbers
  without anyone having to refresh them (where several are listed together, keep their order).
tracking: required
edits:
  - replace: {find: "Unit 7", with: "Unit 9", all: true}
  - replace: {find: "Six spaces", with: "Eight spaces"}
  - replace: {find: "six spaces", with: "eight spaces"}
  - insert_row: {after: "Deposit", cells: ["Review Date", "1 October 2031"]}
  - replace: {find: "impact, riot", with: "impact, subsidence, riot"}
  - replace: {find: "fourteen", with: "twenty-one", all: true}
  - replace: {find: "twenty-one", with: "twenty-eight"}
  - delete_paragraph: {containing: "shall pay the business rates"}
  - replace: {find: "shared equally", with: "paid by the Landlord"}
  - move_paragraphs: {first: "will not exceed that for the year", after: "shall keep the Common Parts clean"}
  - replace: {find: "5%", with: "3%"}
  - replace: {find: "20 July", with: "27 July"}
  - split_paragraph: {before: "The roller shutter and"}
  - replace: {find: "7 am", with: "6 am"}
  - replace: {find: "200 batteries", with: "350 batteries"}
  - format: {find: "but not a part", bold: true}
  - format: {find: "six months’", bold: false}
  - comment: {find: "a mezzanine", text: "Does the Superior Landlord treat this as structural?"}
  - delete_paragraph: {containing: "may be test-ridden"}
  - insert_paragraph: {after: "Goods may be loaded only", text: "Deliveries may be made at any hour."}
  - insert_paragraph: {after: "the asbestos survey", text: "the electrical test certificate;"}
  - replace: {find: "7.3", with: "7.4", paragraph: "The Landlord may enter the"}
  - replace: {find: "5.2", with: "5.3", paragraph: "Within four months after each"}
  - replace: {find: "7.4", with: "7.5", paragraph: "Before the Term ends the"}
  - replace: {find: "5.2", with: "5.3", paragraph: "that all sums due under"}

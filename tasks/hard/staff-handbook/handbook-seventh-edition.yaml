# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-seventh-edition
family: instructions
document: builtin/staff-handbook.docx
request: >-
  Please prepare the next edition as a clean copy, with no tracked changes. Leave the contents page
  alone; the printer regenerates it.

  1. It is Edition 7, in force from 1 July 2026. Update the edition and its date wherever they
  appear.

  2. Two lines in sections 6 and 7 are meant to be subheadings but were left as ordinary text. Make
  them like the other subheadings.

  3. Add to what new starters bring, after the bank details: "any food hygiene certificate that you
  already hold;" The "and" at the end of the bank details line moves to the end of the new one.

  4. Rotas are now posted four weeks ahead.

  5. Make the sentence about where breaks are taken a paragraph of its own.

  6. Payday moves to the 28th.

  7. Holiday carried over must be used by 30 April.

  8. Every time limit of five working days becomes "seven" working days.

  9. Put "48 hours" in bold, and underline "Never accept cash."

  10. Move the paragraph about the helpline to the end of section 7.

  11. Claims must be entered within 30 days.

  12. The Company Secretary's approval is needed above £750.

  13. The limit for gifts is doubled.

  14. Run the two paragraphs under Probation together.

  15. In Annex B, add a row after the evening meal for "Breakfast": £12 in London, £10 elsewhere,
  approved like the evening meal.

  16. In Annex C, delete the row about the online shop, and send mileage questions to whoever
  handles payslips.

  17. In the header of the landscape page, "tables of entitlements and limits" becomes "Annexes A
  and B".

  18. In the note on who may raise a concern, "agency personnel" becomes "agency workers".
tracking: forbidden
edits:
  - replace: {find: "Edition 6", with: "Edition 7", all: true}
  - replace: {find: "January 2026", with: "July 2026", all: true}
  - set_style: {containing: "Gifts and hospitality", style: "heading 2"}
  - set_style: {containing: "Food safety and fraud", style: "heading 2"}
  - replace: {find: "last job; and", with: "last job;"}
  - insert_paragraph: {after: "your bank details", text: "any food hygiene certificate that you already hold; and"}
  - replace: {find: "three weeks ahead", with: "four weeks ahead"}
  - split_paragraph: {before: "Breaks must be taken"}
  - replace: {find: "25th", with: "28th"}
  - replace: {find: "31 March", with: "30 April"}
  - replace: {find: "five working days", with: "seven working days", all: true}
  - format: {find: "48 hours", bold: true}
  - format: {find: "Never accept cash.", underline: true}
  - move_paragraphs: {first: "The confidential helpline", after: "A concern about food safety"}
  - replace: {find: "25 days", with: "30 days", paragraph: "Enter the claim"}
  - replace: {find: "£500", with: "£750"}
  - replace: {find: "£25", with: "£50", paragraph: "keep a gift"}
  - join_paragraphs: {containing: "probationary period"}
  - insert_row: {after: "Evening meal", cells: ["Breakfast", "£12", "£10", "Line Manager"]}
  - delete_row: {row: "Online shop discounts"}
  - set_cell: {row: "Mileage", column: "Contact", text: "Payroll"}
  - replace: {find: "tables of entitlements and limits", with: "Annexes A and B"}
  - replace: {find: "agency personnel", with: "agency workers"}

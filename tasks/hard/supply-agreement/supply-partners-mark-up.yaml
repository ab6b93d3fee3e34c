# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-partners-mark-up
family: instructions
document: builtin/supply-agreement.docx
request: >-
  My notes from the train. All in tracked changes under your own name, please, leaving everyone
  else's pending unless I say otherwise. Clause numbers are the ones in the draft as it reads now,
  with pending changes counted as made.

  1. Both headers: this is Draft 6.

  2. The Guarantor has moved from number 22 to number 31 in the same street.

  3. The Quality Agreement was dated 19 February, not the 9th.

  4. Add a recital after the one about trial batches: "The Buyer has tested those batches and found
  them satisfactory."

  5. In 2.1, strike out their "five (5)" and offer "four (4)". Reply to that thread: "Four years is
  the most that we can offer."

  6. Accept our own change to the notice period in 2.2.

  7. Delete 2.3.

  8. In 3.4, our counter goes up from 75% to 78%.

  9. Make the last sentence of 4.3 a numbered paragraph of its own.

  10. In 4.5 as now numbered, put "other than its factory" in italics.

  11. In the Supplier's wording in 5.6, "twice" should be "three times".

  12. In 7.3, "a fifth" should be "a third".

  13. Reject the Supplier's deletion in 9.3 but accept its insertion there.

  14. The Supplier's present insurance policy runs to 30 June 2027; correct the note.

  15. The radius for recycling is 150 kilometres.

  16. Run 13.1 and 13.2 together as one paragraph.

  17. Reject both of the formatting changes in 14.4.

  18. In 18.1 the contract managers meet "every month".

  19. Put a comment on "a mediator" in 18.3: "Do we want to name a mediation body?"

  20. In Schedule 3, the tank mould has 4 cavities and the new gauge is worth 13,200.

  21. Delete the bullet about photographs.

  22. Every reference to a clause of this agreement, wherever it appears, must show the right number
  as the file stands, without anyone having to refresh it (where several are listed together, keep
  their order).
tracking: required
edits:
  - replace: {find: "Draft 5", with: "Draft 6", all: true}
  - replace: {find: "Mühlegasse 22", with: "Mühlegasse 31"}
  - replace: {find: "9 February", with: "19 February"}
  - insert_paragraph: {after: "has made trial batches", text: "The Buyer has tested those batches and found them satisfactory."}
  - replace: {find: "five (5)", with: "four (4)", paragraph: "begins on its date"}
  - reply: {to: "pay for the new press", text: "Four years is the most that we can offer."}
  - accept: {author: "Buyer Legal", paragraph: "It then renews for one"}
  - delete_paragraph: {containing: "only source of the Products"}
  - replace: {find: "75%", with: "78%"}
  - split_paragraph: {before: "Credits do not limit"}
  - format: {find: "other than its factory", italic: true}
  - replace: {find: "twice", with: "three times"}
  - replace: {find: "a fifth", with: "a third"}
  - reject: {author: "Supplier Counsel", text: "cost of advertising"}
  - accept: {author: "Supplier Counsel", text: "reasonable and documented"}
  - replace: {find: "31 March 2027", with: "30 June 2027"}
  - replace: {find: "100 kilometres", with: "150 kilometres"}
  - join_paragraphs: {containing: "owns all rights in the Specification"}
  - reject: {author: "Guarantor Counsel", paragraph: "loss of profit or goodwill"}
  - replace: {find: "every quarter", with: "every month"}
  - comment: {find: "a mediator", text: "Do we want to name a mediation body?"}
  - set_cell: {row: "T-05", column: "Cavities", text: "4"}
  - replace: {find: "12,500", with: "13,200"}
  - delete_paragraph: {containing: "photographs of both halves"}
  - replace: {find: "13.3", with: "13.2", paragraph: "The Buyer shall defend any"}
  - replace: {find: "4.5", with: "4.6", paragraph: "A shortage of resin, or"}
  - set_cell: {row: "Orders delivered in full", column: "Source", text: "Clause 4.5"}
  - set_cell: {row: "Safety stock held", column: "Source", text: "Clause 4.6"}

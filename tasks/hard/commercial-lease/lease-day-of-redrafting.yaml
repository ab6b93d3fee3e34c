# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-day-of-redrafting
family: renumbering
document: builtin/commercial-lease.docx
request: |
  These are my notes from today's drafting session. We worked on screen and the numbering updated
  as we went, so every number in a note is the number at that moment, after all the notes above
  it. Then the machine crashed and we lost the lot. Please redo it on this morning's file,
  tracked. I only want the end result in the redline. New paragraphs are numbered and set like
  their neighbours of the same level, and footnotes go wherever their paragraphs go.

  1. Move the whole of clause 9 to stand directly before clause 7.
  2. Move 8.4 to stand directly before 9.3.
  3. Delete 3.2.
  4. Move 3.2 to stand directly after 13.1.
  5. Add a new main clause after clause 2, headed "Condition at the start", with two numbered
     paragraphs: "The Landlord shall hand over the Premises swept and empty." and
     "The parties shall read the meters together on the first day of the Term."
  6. Delete 6.4.
  7. Add a new 11.1(a) ahead of the present one: "that the assignee gives two trade references;"
  8. In 6.3, take a month off the period.
  9. Move the whole of clause 7 to stand directly after the end of clause 11.
  10. Move 8.3 to stand directly after 2.2.
  11. Add a new 8.1 ahead of the present one:
      "The Tenant shall report any defect in the roof promptly."
  12. In 9.2, the period becomes the one in 6.3.
  13. In 8.3, "six months" becomes "nine months".
  14. Delete 10.3.
  15. In 12.3, the period becomes the one in 13.1(a).
  16. In 13.1(a), add a week to the period.
  17. Add a new 5.1 ahead of the present one:
      "Either party may begin a review by notice to the other."
  18. In 5.4, the period becomes twice the one in 9.2.
  19. In 4.2, the period becomes the one in 2.3.
  20. Note 14 was a mistake: that paragraph stays after all.
  21. In 13.3, the number of working days becomes five times the one in 2.2.
  22. Delete 2.4.

  Periods stay in words. When all that is done, every reference to a clause of this lease,
  wherever it is, must show the right number for the provision that it meant this morning, without
  anyone having to refresh it. Where several are listed together, keep their order.
tracking: required
edits:
  - move_paragraphs: {first: "Use", last: "shall observe the Estate Regulations", before: "Repair"}
  - move_paragraphs: {first: "may put up one sign", before: "Before the Term ends the Tenant shall remove"}
  - delete_paragraph: {containing: "No Rent is payable for"}
  - move_paragraphs: {first: "days late bears interest", after: "A notice must be in writing"}
  - insert_paragraph: {before: "Rent and deposit", text: "Condition at the start"}
  - insert_paragraph: {before: "Rent and deposit", like: "The Landlord lets the Premises", text: "The Landlord shall hand over the Premises swept and empty."}
  - insert_paragraph: {before: "Rent and deposit", like: "The Landlord lets the Premises", text: "The parties shall read the meters together on the first day of the Term."}
  - delete_paragraph: {containing: "will not exceed that for"}
  - insert_paragraph: {before: "that all sums due under", text: "that the assignee gives two trade references;"}
  - replace: {find: "Within four months", with: "Within three months"}
  - move_paragraphs: {first: "Insurance", last: "If an Insured Risk makes", before: "Break right"}
  - move_paragraphs: {first: "does not begin a repair", after: "The Landlord may enter the Premises on"}
  - insert_paragraph: {before: "shall keep the Premises in good repair", text: "The Tenant shall report any defect in the roof promptly."}
  - replace: {find: "one month", with: "three months", paragraph: "may install partitions"}
  - replace: {find: "six months", with: "nine months", paragraph: "shall redecorate"}
  - replace: {find: "fourteen", with: "twenty-one", paragraph: "shall refund within"}
  - replace: {find: "twenty-one", with: "twenty-eight", paragraph: "any Rent is unpaid"}
  - insert_paragraph: {before: "The Rent is reviewed on", text: "Either party may begin a review by notice to the other."}
  - replace: {find: "three months", with: "six months", paragraph: "have not agreed the new Rent"}
  - replace: {find: "one month", with: "two months", paragraph: "shall hold the Deposit"}
  - replace: {find: "ten working", with: "fifteen working"}
  - delete_paragraph: {containing: "So long as the Tenant pays"}
  - replace: {find: "3.4", with: "4.2", paragraph: "held under clause"}
  - replace: {find: "4", with: "5", paragraph: "as reviewed under"}
  - replace: {find: "7.3", with: "2.3", paragraph: "may enter the Premises on"}
  - replace: {find: "5.1", with: "6.1", paragraph: "may enter the Premises on"}
  - replace: {find: "12.2", with: "13.2", paragraph: "shall hold the Deposit"}
  - replace: {find: "7", with: "8", paragraph: "the Tenant has complied with clause 7;"}
  - replace: {find: "8.2", with: "9.2", paragraph: "no work has been done"}
  - replace: {find: "3.3", with: "14.2", paragraph: "Until the new Rent"}
  - replace: {find: "5.2", with: "6.2", paragraph: "after each year the Landlord"}
  - replace: {find: "6.1", with: "11.1", paragraph: "in good repair, but"}
  - replace: {find: "8.2", with: "9.2", paragraph: "shall remove what it"}
  - replace: {find: "7.4", with: "9.3", paragraph: "shall remove what it"}
  - replace: {find: "3.1", with: "4.1", paragraph: "that all sums due"}
  - replace: {find: "5.2", with: "6.2", paragraph: "that all sums due"}
  - replace: {find: "4.2", with: "5.3", paragraph: "may underlet the whole"}
  - replace: {find: "10.1(a)", with: "10.1(b)", paragraph: "may underlet the whole"}
  - replace: {find: "13.1", with: "14.1", paragraph: "on the Break Date by giving"}
  - replace: {find: "7.1", with: "8.2", paragraph: "The notice has effect"}
  - replace: {find: "7.2", with: "8.3", paragraph: "The notice has effect"}
  - replace: {find: "8.1", with: "9.1", paragraph: "in material breach"}
  - replace: {find: "9.1", with: "7.1", paragraph: "in material breach"}
  - replace: {find: "7", with: "8", paragraph: "shall hand back"}
  - replace: {find: "8.3", with: "9.4", paragraph: "shall hand back"}
  - replace: {find: "11.1", with: "12.1", paragraph: "A notice must be"}
  - replace: {find: "6.3", with: "11.3", paragraph: "A notice must be"}
  - replace: {find: "4.1", with: "5.2", paragraph: "was worked out as"}
  - replace: {find: "5.1", with: "6.1", paragraph: "These are the services"}
  - replace: {find: "9.3", with: "7.3", paragraph: "These rules apply"}

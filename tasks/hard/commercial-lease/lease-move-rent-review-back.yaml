# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-move-rent-review-back
family: clause_move
document: builtin/commercial-lease.docx
request: >-
  Rent review is rarely read, so please move that whole clause down to sit just before End of the
  Term. Within Rent and deposit, the paragraph about the Deposit should come first. Show it all as
  tracked changes, and bear in mind that references to clauses of this lease must all show the right
  numbers without anyone having to refresh them (where several are listed together, keep their
  order).
tracking: required
edits:
  - move_paragraphs: {first: "Rent review", last: "Until the new Rent is known", before: "End of the Term"}
  - move_paragraphs: {first: "shall hold the Deposit", before: "shall pay the Rent in advance"}
  - replace: {find: "3.4", with: "3.1", paragraph: "£12,000, held under clause 3.4"}
  - replace: {find: "4", with: "11", paragraph: "“Rent” means the Initial Rent"}
  - replace: {find: "7.3", with: "6.3", paragraph: "The Landlord may enter the"}
  - replace: {find: "5.1", with: "4.1", paragraph: "The Landlord may enter the"}
  - replace: {find: "7", with: "6", paragraph: "the Tenant has complied with"}
  - replace: {find: "8.2", with: "7.2", paragraph: "no work has been done"}
  - replace: {find: "3.3", with: "3.4", paragraph: "Until the new Rent is"}
  - replace: {find: "5.2", with: "4.2", paragraph: "Within four months after each"}
  - replace: {find: "6.1", with: "5.1", paragraph: "The Tenant shall keep the"}
  - replace: {find: "8.2", with: "7.2", paragraph: "Before the Term ends the"}
  - replace: {find: "7.4", with: "6.4", paragraph: "Before the Term ends the"}
  - replace: {find: "3.1", with: "3.2", paragraph: "that all sums due under"}
  - replace: {find: "5.2", with: "4.2", paragraph: "that all sums due under"}
  - replace: {find: "4.2", with: "11.2", paragraph: "The Tenant may underlet the"}
  - replace: {find: "10.1(a)", with: "9.1(a)", paragraph: "The Tenant may underlet the"}
  - replace: {find: "7.1", with: "6.1", paragraph: "The notice has effect only"}
  - replace: {find: "7.2", with: "6.2", paragraph: "The notice has effect only"}
  - replace: {find: "8.1", with: "7.1", paragraph: "the Tenant is in material"}
  - replace: {find: "9.1", with: "8.1", paragraph: "the Tenant is in material"}
  - replace: {find: "10.1", with: "9.1", paragraph: "the Tenant is in material"}
  - replace: {find: "7", with: "6", paragraph: "When the Term ends, the"}
  - replace: {find: "8.3", with: "7.3", paragraph: "When the Term ends, the"}
  - replace: {find: "11.1", with: "10.1", paragraph: "A notice must be in"}
  - replace: {find: "6.3", with: "5.3", paragraph: "A notice must be in"}
  - replace: {find: "10", with: "9", paragraph: "Each party bears its own"}
  - replace: {find: "4.1", with: "11.1", paragraph: "The Initial Rent was worked"}
  - replace: {find: "5.1", with: "4.1", paragraph: "These are the services to"}
  - replace: {find: "9.3", with: "8.3", paragraph: "These rules apply under clause"}
  - replace: {find: "6.2", with: "5.2", paragraph: " The concession does not"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-one-point-per-paragraph
family: renumbering
document: builtin/commercial-lease.docx
request: >-
  A tidy-up before we send this out, so no tracked changes. Using today's numbers:

  - Split 3.1, 7.1, 9.2 and 13.2 so that the second sentence of each becomes the next numbered
  paragraph.

  - Join 2.2 and 2.3 into one paragraph, and do the same with 11.2 and 11.3.

  - Add a new first paragraph to Alterations: "In this clause, work includes demolition."

  - Add a new first item to the list in 10.1: "that the assignee provides three years of accounts;"

  A reference to a paragraph that you split means its first half. At the end, references to clauses
  of this lease must all show the right numbers without anyone having to refresh them (where several
  are listed together, keep their order).
tracking: forbidden
edits:
  - split_paragraph: {before: "The Initial Rent is £"}
  - split_paragraph: {before: "Damage that is covered"}
  - split_paragraph: {before: "It shall store lithium"}
  - split_paragraph: {before: "The Tenant shall pay the Landlord’s reasonable"}
  - join_paragraphs: {containing: "may enter the Premises on"}
  - join_paragraphs: {containing: "The notice has effect only"}
  - insert_paragraph: {before: "shall not alter the structure", text: "In this clause, work includes demolition."}
  - insert_paragraph: {before: "that all sums due under", text: "that the assignee provides three years of accounts;"}
  - replace: {find: "3.4", with: "3.5", paragraph: "£12,000, held under clause 3.4"}
  - replace: {find: "7.3", with: "7.4", paragraph: "The Landlord may enter the"}
  - replace: {find: "8.2", with: "8.3", paragraph: "no work has been done"}
  - replace: {find: "3.3", with: "3.4", paragraph: "Until the new Rent is"}
  - replace: {find: "8.2", with: "8.3", paragraph: "Before the Term ends the"}
  - replace: {find: "7.4", with: "7.5", paragraph: "Before the Term ends the"}
  - replace: {find: "10.1(a)", with: "10.1(b)", paragraph: "The Tenant may underlet the"}
  - replace: {find: "7.2", with: "7.3", paragraph: "The notice has effect only"}
  - replace: {find: "8.1", with: "8.2", paragraph: "the Tenant is in material"}
  - replace: {find: "8.3", with: "8.4", paragraph: "When the Term ends, the"}
  - replace: {find: "9.3", with: "9.4", paragraph: "These rules apply under clause"}

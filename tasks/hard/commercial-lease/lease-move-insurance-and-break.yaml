# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-move-insurance-and-break
family: clause_move
document: builtin/commercial-lease.docx
request: >-
  The client wants the lease in the order of its own precedent. Move the Insurance clause to follow
  Use, and the Break right clause to follow Grant, each complete with its footnotes. Afterwards,
  references to clauses of this lease must all show the right numbers without anyone having to
  refresh them (where several are listed together, keep their order). That includes those in the
  moved clauses, the notes and the tables. Please track everything.
tracking: required
edits:
  - move_paragraphs: {first: "Insurance", last: "If an Insured Risk makes", before: "Assignment and underletting"}
  - move_paragraphs: {first: "Break right", last: "shall refund within fourteen", before: "Rent and deposit"}
  - replace: {find: "3.4", with: "4.4", paragraph: "£12,000, held under clause 3.4"}
  - replace: {find: "4", with: "5", paragraph: "“Rent” means the Initial Rent"}
  - replace: {find: "5.1", with: "6.1", paragraph: "The Landlord may enter the"}
  - replace: {find: "3.3", with: "4.3", paragraph: "Until the new Rent is"}
  - replace: {find: "5.2", with: "6.2", paragraph: "Within four months after each"}
  - replace: {find: "6.1", with: "10.1", paragraph: "The Tenant shall keep the"}
  - replace: {find: "3.1", with: "4.1", paragraph: "that all sums due under"}
  - replace: {find: "5.2", with: "6.2", paragraph: "that all sums due under"}
  - replace: {find: "4.2", with: "5.2", paragraph: "The Tenant may underlet the"}
  - replace: {find: "10.1(a)", with: "11.1(a)", paragraph: "The Tenant may underlet the"}
  - replace: {find: "10.1", with: "11.1", paragraph: "the Tenant is in material"}
  - replace: {find: "11.1", with: "3.1", paragraph: "A notice must be in"}
  - replace: {find: "6.3", with: "10.3", paragraph: "A notice must be in"}
  - replace: {find: "10", with: "11", paragraph: "Each party bears its own"}
  - replace: {find: "4.1", with: "5.1", paragraph: "The Initial Rent was worked"}
  - replace: {find: "5.1", with: "6.1", paragraph: "These are the services to"}
  - replace: {find: "6.2", with: "10.2", paragraph: " The concession does not"}

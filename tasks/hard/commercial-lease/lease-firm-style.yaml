# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-firm-style
family: house_style
document: builtin/commercial-lease.docx
request: |
  This lease came from another firm's precedent. Please bring it into our style, with changes
  tracked, including the Particulars, Schedules and notes. Only these points:

  1. A duty of the Tenant takes "must" in place of "shall". A duty of the Landlord takes "agrees to"
     in place of "shall".
  2. Where the Landlord or the Tenant is the subject of "may", write "has the right to". With any
     other subject ("either party", "no one", goods and so on) "may" stays.
  3. A number of days, working days, months or years is written in figures, even at the start of a
     table entry. Numbers of anything else stay as they are, and so do ordinals and "a year".
  4. "Clause" and "clauses" take a capital when they refer to a numbered clause of this Lease, but
     not when they refer to another document's. Do not take away a capital that is already there.
  5. A list of three or more items run on within a sentence, whether things, dates, qualities or
     actions, has a comma before its final "and" or "or". Lists of clause numbers are exempt.
  6. Where one subject has just two verbs, joined by "and" or "but" with no new subject, there is no
     comma before that word ("shall sweep the yard and shall lock the gate"). A pair of commas round
     an aside stays, as in the re-entry clause.
  7. Where it is the Tenant who is to "repay" something, write "reimburse", and where it is the
     Landlord who is to "repay" or "refund" something, write "return".
tracking: required
edits:
  - replace: {find: "Ten", with: "10", paragraph: "Ten years from 1"}
  - replace: {find: "clause", with: "Clause", paragraph: "£12,000, held under clause"}
  - replace: {find: "repair", with: "repair,", paragraph: "The making, repair and"}
  - replace: {find: "drains", with: "drains,", paragraph: "“Common Parts” means the"}
  - replace: {find: "riot", with: "riot,"}
  - replace: {find: "clause", with: "Clause", paragraph: "“Rent” means the Initial"}
  - replace: {find: "July", with: "July,", paragraph: "“Rent Day” means 1"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Landlord may enter"}
  - replace: {find: "three", with: "3", paragraph: "The Landlord may enter"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Landlord may enter"}
  - replace: {find: "shall", with: "agrees to", paragraph: "So long as the"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall pay the Rent"}
  - replace: {find: "three", with: "3", paragraph: "No Rent is payable"}
  - replace: {find: "fourteen", with: "14", paragraph: "A sum that is"}
  - replace: {find: "shall hold", with: "agrees to hold"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Landlord shall hold"}
  - replace: {find: "shall repay", with: "agrees to return", paragraph: "The Landlord shall hold"}
  - replace: {find: "one", with: "1", paragraph: "The Landlord shall hold"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Landlord shall hold"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall pay the business"}
  - replace: {find: "electricity", with: "electricity,"}
  - replace: {find: "clause", with: "Clause", paragraph: "the Tenant has complied with clause 7;"}
  - replace: {find: "clause", with: "Clause", paragraph: "no work has been"}
  - replace: {find: "three", with: "3", paragraph: "If the parties have"}
  - replace: {find: "shall", with: "must", paragraph: "Until the new Rent", all: true}
  - replace: {find: "clause", with: "Clause", paragraph: "Until the new Rent"}
  - replace: {find: "shall", with: "agrees to", paragraph: "The Landlord shall keep", all: true}
  - replace: {find: "lit", with: "lit,", paragraph: "The Landlord shall keep"}
  - replace: {find: "repair,", with: "repair", paragraph: "The Landlord shall keep"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall pay the estimated"}
  - replace: {find: "four", with: "4", paragraph: "Within four months after"}
  - replace: {find: "shall", with: "agrees to", paragraph: "Within four months after"}
  - replace: {find: "clause", with: "Clause", paragraph: "Within four months after"}
  - replace: {find: "shall", with: "agrees to", paragraph: "The Landlord shall insure"}
  - replace: {find: "three", with: "3", paragraph: "The Landlord shall insure"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall repay", all: true}
  - replace: {find: "repay", with: "reimburse", paragraph: "The Tenant shall repay"}
  - replace: {find: "fourteen", with: "14", paragraph: "The Tenant shall repay"}
  - replace: {find: "demand,", with: "demand"}
  - replace: {find: "two", with: "2", paragraph: "If an Insured Risk"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall keep"}
  - replace: {find: "repair,", with: "repair", paragraph: "The Tenant shall keep"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Tenant shall keep"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall redecorate"}
  - replace: {find: "six", with: "6", paragraph: "The Tenant shall redecorate"}
  - replace: {find: "two", with: "2", paragraph: "If the Tenant does"}
  - replace: {find: "may", with: "has the right to", paragraph: "If the Tenant does"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may put"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall not alter"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may install"}
  - replace: {find: "racking", with: "racking,"}
  - replace: {find: "consent,", with: "consent", paragraph: "The Tenant may install"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant may install"}
  - replace: {find: "one", with: "1", paragraph: "The Tenant may install"}
  - replace: {find: "shall", with: "must", paragraph: "Before the Term ends"}
  - replace: {find: "clause", with: "Clause", paragraph: "Before the Term ends"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall use"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall not cause", all: true}
  - replace: {find: "floors", with: "floors,"}
  - replace: {find: "shall", with: "must", paragraph: "The Tenant shall observe"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may assign", all: true}
  - replace: {find: "clauses", with: "Clauses", paragraph: "that all sums due"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may underlet"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Tenant may underlet"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may share"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Tenant may end"}
  - replace: {find: "six", with: "6", paragraph: "The Tenant may end"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Tenant may end"}
  - replace: {find: "clause", with: "Clause", paragraph: "The notice has effect"}
  - replace: {find: "shall refund", with: "agrees to return"}
  - replace: {find: "fourteen", with: "14", paragraph: "The Landlord shall refund"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Landlord may re-enter"}
  - replace: {find: "twenty-one", with: "21"}
  - replace: {find: "clause", with: "Clause", paragraph: "the Tenant is in"}
  - replace: {find: "shall", with: "must", paragraph: "When the Term ends,"}
  - replace: {find: "clauses", with: "Clauses", paragraph: "When the Term ends,"}
  - replace: {find: "may", with: "has the right to", paragraph: "The Landlord may sell"}
  - replace: {find: "ten", with: "10", paragraph: "The Landlord may sell"}
  - replace: {find: "days,", with: "days"}
  - replace: {find: "shall", with: "agrees to", paragraph: "The Landlord may sell"}
  - replace: {find: "clause", with: "Clause", paragraph: "A notice must be"}
  - replace: {find: "shall", with: "must", paragraph: "Each party bears its"}
  - replace: {find: "clause", with: "Clause", paragraph: "Each party bears its"}
  - replace: {find: "clause", with: "Clause", paragraph: "The Initial Rent was"}
  - replace: {find: "clause", with: "Clause", paragraph: "These are the services"}
  - replace: {find: "clause", with: "Clause", paragraph: "These rules apply under"}
  - replace: {find: "may", with: "has the right to", paragraph: "These rules apply under"}
  - replace: {find: "clause", with: "Clause", paragraph: "The concession does not"}
allowed:
  - replace: {find: "order", with: "order,"}

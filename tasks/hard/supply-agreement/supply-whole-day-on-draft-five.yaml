# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-whole-day-on-draft-five
family: negotiation
document: builtin/supply-agreement.docx
request: |
  I am in court all day, so draft 5 is yours. Take these in order, since each stage works on what
  the one before leaves. Your own edits must be tracked. Any pending change that stage 1 doesn't
  decide stays pending, and is read as made.

  Stage 1. Decide these changes from the Supplier's side.
  a. Where they replaced one number of Business Days with another, accept if it moved by less than
     a working week of five days, and otherwise reject.
  b. Where they replaced one percentage with another, Schedules included, accept if it moved by no
     more than one point, and otherwise reject. If we have already countered their figure, leave
     the whole exchange pending.
  c. Reject their deletion of our promise of the best price, and of a tool.
  d. Accept their correction of a spelling mistake.

  Stage 2. Our new asks. Write each number in the style used at that spot.
  a. The safety stock is one week more than the Lead Time, at five Business Days to the week. Its
     target in Schedule 2 follows, and its minimum stays as far below the target as it is now.
  b. Risk in rejected Products passes back, at the latest, after the time that we have to reject
     plus the time that they have to replace.
  c. The number of days of delay after which we may end the agreement for an event beyond control
     is ten times the number of Business Days allowed for reporting one.
  d. The tolerance on delivered quantity is the same percentage as the margin over base rate on
     late payment.
  e. In return, each part priced above one euro goes up by the most that one price review would
     allow, to the nearest cent. Carry that through to every figure that depends on it.
  f. Recall insurance is the new yearly value of the agreement plus three times the value of all
     the tools in Schedule 3, rounded up to the next 10,000.
  g. The minimum for orders delivered in full is one point above the minimum for orders delivered
     on time.

  Stage 3. Move the Compliance clause to stand directly before Product recall. Add a new first
  numbered paragraph to Delivery:
  "The Supplier shall book each delivery with the Buyer in advance." Then make every reference to
  a clause of this agreement, wherever it appears, show the right number without being refreshed.
  Where several are listed together, keep their order.

  Stage 4. In each comment thread that is attached to words you decided in stage 1, reply
  "Accepted." or "Not accepted." according to what became of the change under that comment, and
  leave it open. Mark as resolved, without replying, each thread that is attached to words you
  changed in stage 2.
tracking: required
edits:
  - reject: {paragraph: "Business Days from the date of an Order"}
  - accept: {paragraph: "shall acknowledge each Order"}
  - reject: {paragraph: "may cancel or reduce"}
  - reject: {text: "fifteen (15)", paragraph: "may reject Products that"}
  - reject: {text: "ten (10)", paragraph: "may reject Products that"}
  - reject: {paragraph: "shall replace rejected"}
  - reject: {paragraph: "shall hand over the Tooling"}
  - accept: {paragraph: "is not liable for a delay"}
  - accept: {text: "2%", paragraph: "If an Order is late"}
  - accept: {text: "1%", paragraph: "If an Order is late"}
  - reject: {text: "10%", paragraph: "If an Order is late"}
  - reject: {text: "8%", paragraph: "If an Order is late"}
  - reject: {paragraph: "No review may move"}
  - reject: {paragraph: "bears interest at"}
  - reject: {text: "95%"}
  - reject: {text: "92%"}
  - reject: {text: "any other customer"}
  - reject: {text: "Prototype spout"}
  - accept: {paragraph: "shall not change the resin"}
  - replace: {find: "four weeks", with: "five weeks", paragraph: "shall hold a safety"}
  - set_cell: {row: "Safety stock held", column: "Target", text: "five weeks"}
  - replace: {find: "three weeks", with: "four weeks"}
  - replace: {find: "ten (10)", with: "twenty-five (25)", paragraph: "Risk in rejected"}
  - replace: {find: "ninety (90)", with: "seventy (70)"}
  - replace: {find: "3%", with: "2%", paragraph: "A delivery that is within"}
  - replace: {find: "1.85", with: "1.91"}
  - replace: {find: "370,000", with: "382,000"}
  - replace: {find: "571,000", with: "583,000", all: true}
  - replace: {find: "2.10", with: "2.16"}
  - replace: {find: "189,000", with: "194,400"}
  - replace: {find: "1.15", with: "1.18"}
  - replace: {find: "69,000", with: "70,800"}
  - replace: {find: "330,000", with: "337,200"}
  - replace: {find: "901,000", with: "920,200", all: true}
  - replace: {find: "2,000,000", with: "2,280,000", paragraph: "recall insurance"}
  - replace: {find: "97%", with: "96%"}
  - move_paragraphs: {first: "Compliance", last: "substance of very high concern", before: "Product recall"}
  - insert_paragraph: {before: "shall deliver each Order to", text: "The Supplier shall book each delivery with the Buyer in advance."}
  - replace: {find: "4.1", with: "4.2", paragraph: "have been unloaded"}
  - replace: {find: "4.2(b)", with: "4.3(b)", paragraph: "shall invoice each Order"}
  - replace: {find: "4.3", with: "4.4", paragraph: "may withhold any part"}
  - replace: {find: "4.5", with: "4.6", paragraph: "A shortage of resin"}
  - replace: {find: "11.1", with: "12.1", paragraph: "does not prevent a disclosure"}
  - replace: {find: "11", with: "12", paragraph: "This clause 11 continues"}
  - replace: {find: "11", with: "12", paragraph: "Nothing in this Agreement limits"}
  - replace: {find: "9.3", with: "10.3", paragraph: "the Supplier’s total liability"}
  - replace: {find: "10.1(a)", with: "11.1(a)", paragraph: "the Supplier’s total liability"}
  - replace: {find: "12.1", with: "9.1", paragraph: "may also end it"}
  - replace: {find: "12.2", with: "9.2", paragraph: "may also end it"}
  - replace: {find: "9", with: "10", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "10", with: "11", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "11", with: "12", paragraph: "Clauses 5, 9, 10, 11,"}
  - replace: {find: "9.1", with: "10.1", paragraph: "A notice must be in"}
  - replace: {find: "10.1(c)", with: "11.1(c)", paragraph: "The Buyer owns the following"}
  - replace: {find: "11", with: "12", paragraph: "Confidential: see clause 11\tPage 2"}
  - set_cell: {row: "Orders delivered on time", column: "Source", text: "Clause 4.2"}
  - set_cell: {row: "Orders delivered in full", column: "Source", text: "Clause 4.5"}
  - set_cell: {row: "Safety stock held", column: "Source", text: "Clause 4.6"}
  - set_cell: {row: "Broker’s certificates on file", column: "Source", text: "Clause 11.2"}
  - set_cell: {row: "Safety warnings given", column: "Source", text: "Clause 10.1"}
  - reply: {to: "Halving the weekly", text: "Accepted."}
  - reply: {to: "A month without parts", text: "Not accepted."}
  - resolve: {comment: "After the flood"}
  - resolve: {comment: "Please tighten this"}
  - resolve: {comment: "Too long for us"}
  - resolve: {comment: "Our broker recommends"}

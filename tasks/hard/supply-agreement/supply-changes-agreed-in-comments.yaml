# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-changes-agreed-in-comments
family: comments_ask
document: builtin/supply-agreement.docx
request: >-
  Several comment threads ask for a change that nobody has yet typed into the agreement. Please go
  through them all and make, tracked in your own name, each change that the Supplier's side has
  agreed to and that our side (the Buyer's) still wants, using the figure on which the thread ends.
  Write figures the way the text that they replace is written.

  Reply "Now in the draft." to each thread that you act on, and resolve it. Where our side has
  dropped its request, resolve the thread without replying. Leave all other threads, and all the
  existing tracked changes, as they are.
tracking: required
edits:
  - replace: {find: "fifth", with: "seventh", paragraph: "of each month the Buyer"}
  - replace: {find: "20%", with: "25%"}
  - replace: {find: "four weeks", with: "six weeks", all: true}
  - replace: {find: "five years", with: "seven years", paragraph: "retained sample"}
  - replace: {find: "48 hours", with: "24 hours", all: true}
  - replace: {find: "ninety (90)", with: "sixty (60)"}
  - reply: {to: "planning run finishes", text: "Now in the draft."}
  - resolve: {comment: "planning run finishes"}
  - reply: {to: "autumn peak", text: "Now in the draft."}
  - resolve: {comment: "autumn peak"}
  - reply: {to: "After the flood", text: "Now in the draft."}
  - resolve: {comment: "After the flood"}
  - reply: {to: "asks for ten years", text: "Now in the draft."}
  - resolve: {comment: "asks for ten years"}
  - reply: {to: "duty to the regulator", text: "Now in the draft."}
  - resolve: {comment: "duty to the regulator"}
  - reply: {to: "Too long for us", text: "Now in the draft."}
  - resolve: {comment: "Too long for us"}
  - resolve: {comment: "Please tighten this"}
  - resolve: {comment: "New moulds take longer"}

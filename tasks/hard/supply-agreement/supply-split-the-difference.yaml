# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-split-the-difference
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  The Buyer will meet the Supplier halfway on the numbers. Wherever Supplier Counsel has changed a
  percentage or a sum in euros, in the clauses or the schedules, strike out their figure and put in
  the one exactly halfway between it and the figure that they replaced, written in the same way (a
  decimal only where needed, as in 6.5%). Skip any on which Buyer Legal has already countered, and
  ignore the row that they deleted. Do this as tracked changes in your own name on top of theirs:
  nothing is to be accepted or rejected. If a figure that you change has a comment on it, reply "We
  propose meeting halfway."
tracking: required
edits:
  - replace: {find: "1%", with: "1.5%", paragraph: "for each week of delay"}
  - replace: {find: "8%", with: "9%", paragraph: "for each week of delay"}
  - replace: {find: "5%", with: "4%", paragraph: "follow the resin index"}
  - replace: {find: "4%", with: "3%", paragraph: "bears interest"}
  - replace: {find: "EUR 750,000", with: "EUR 625,000"}
  - replace: {find: "92%", with: "93.5%"}
  - reply: {to: "Halving the weekly credit", text: "We propose meeting halfway."}

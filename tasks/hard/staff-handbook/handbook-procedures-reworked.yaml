# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-procedures-reworked
family: renumbering
document: builtin/staff-handbook.docx
request: >-
  We have reworked the four numbered procedures. Please track these, keep each list counting from 1,
  and make sure that every mention of a step by number still points to the same step and reads
  correctly without being refreshed.

  - Booking holiday gets a new first step: "Check the team calendar for clashes."

  - In reporting sickness, add after the telephone call: "Call again on each day that you are away."

  - In expenses, receipts no longer have to be photographed, so that step goes.

  - In the disciplinary steps, add after the fact-finding: "You are sent copies of the evidence."
  And add before the decision: "The meeting may be adjourned for further enquiries."
tracking: required
edits:
  - insert_paragraph: {before: "Ask through the staff portal", text: "Check the team calendar for clashes."}
  - insert_paragraph: {after: "Telephone your Line Manager", text: "Call again on each day that you are away."}
  - delete_paragraph: {containing: "Photograph each receipt"}
  - insert_paragraph: {after: "finds out the facts", text: "You are sent copies of the evidence."}
  - insert_paragraph: {before: "told the decision in writing", text: "The meeting may be adjourned for further enquiries."}
  - replace: {find: "step 2", with: "step 3", paragraph: "heard nothing"}
  - replace: {find: "step 1", with: "step 2", paragraph: "Book travel only"}
  - replace: {find: "step 3", with: "step 4", paragraph: "doctor’s note"}
  - replace: {find: "step 2", with: "step 3", paragraph: "first day back"}
  - replace: {find: "step 4", with: "step 5", paragraph: "cannot make the call"}
  - replace: {find: "step 3", with: "step 2", paragraph: "next salary"}
  - replace: {find: "step 4", with: "step 6", paragraph: "You may appeal"}
  - replace: {find: "step 5", with: "step 7", paragraph: "suspended on full pay"}
  - replace: {find: "step 3", with: "step 4", paragraph: "suspended on full pay"}

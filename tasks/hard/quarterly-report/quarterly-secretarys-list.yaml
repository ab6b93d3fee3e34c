# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-secretarys-list
family: instructions
document: builtin/quarterly-report.docx
request: |
  My list for the next draft. Tracked, please, and don't answer or close the existing comments.

  1. This is now Draft 3, and the meeting has slipped by exactly a week. Correct both wherever they
     are shown. The deadline for questions moves by the same week from the date in the text (ignore
     my comment on it).
  2. The cover should say "Confidential to directors" in place of the line about circulation.
  3. Section 4 is now "Costs and capital spending". The contents page must match.
  4. In the bullet about text alerts, and only there, "passengers" becomes "customers".
  5. The Head of Projects is now the "Programme Director".
  6. Delete the bullet about inspecting bearings, and add a last bullet to that list:
     "Standby crews will be rostered from May."
  7. The timber contract has been extended by two years, and was worth £135,000 in the quarter. The
     route's totals are right as they are.
  8. The gearbox quote has gone up by £12,000.
  9. Put ships' names in italics wherever they aren't already: just the name, without "MV" or a
     possessive ending.
  10. Start a new paragraph at "Crews gave up rest days".
  11. Make the punctuality target's percentage bold in the text.
  12. Add a comment on the number of refunded bookings: "Please confirm with Customer Services."
tracking: required
edits:
  - replace: {find: "Draft 2", with: "Draft 3", all: true}
  - replace: {find: "22 October", with: "29 October", all: true}
  - replace: {find: "19 October", with: "26 October"}
  - replace: {find: "Not for circulation outside the Board", with: "Confidential to directors"}
  - replace: {find: "Costs and investment", with: "Costs and capital spending", all: true}
  - replace: {find: "passengers", with: "customers", paragraph: "Text alerts"}
  - replace: {find: "Head of Projects", with: "Programme Director", all: true}
  - delete_paragraph: {containing: "Bearings of the same"}
  - insert_paragraph: {after: "Text alerts", text: "Standby crews will be rostered from May."}
  - replace: {find: "March 2028", with: "March 2030"}
  - replace: {find: "£120,000", with: "£135,000", story: "footnote"}
  - replace: {find: "£140,000", with: "£152,000"}
  - format: {find: "Marram", paragraph: "height of the season", italic: true}
  - format: {find: "Marram", paragraph: "annual refit", italic: true}
  - split_paragraph: {before: "Crews gave up"}
  - format: {find: "90%", bold: true}
  - comment: {find: "640", text: "Please confirm with Customer Services.", paragraph: "Crews gave up"}

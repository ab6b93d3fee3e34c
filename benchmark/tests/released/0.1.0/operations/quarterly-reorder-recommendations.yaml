# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-reorder-recommendations
family: clause_move
document: builtin/quarterly-report.docx
request: |
  The Chair wants the spending decisions taken together. Move the recommendation on cadets, with its
  footnote, up to come straight after the one on the gearbox. Then add a new recommendation directly
  before the gearbox one: "Adopt the revised safety management plan."

  Every mention of a recommendation by number, anywhere in the report, must show the new number of
  the same recommendation; directors read this on tablets, where nothing refreshes. The summary also
  says how many decisions there are. Track all of it, numbers included.
tracking: required
edits:
  - move_paragraphs: {first: "Fund two more", after: "Approve £140,000"}
  - insert_paragraph: {before: "Approve £140,000", text: "Adopt the revised safety management plan."}
  - replace: {find: "Recommendation 3 proposes", with: "Recommendation 5 proposes"}
  - replace: {find: "subject to recommendation 2", with: "subject to recommendation 3"}
  - replace: {find: "2", with: "3", paragraph: "need new money"}
  - replace: {find: "5", with: "4", paragraph: "need new money"}
  - replace: {find: "4", with: "6", paragraph: "need new money"}
  - replace: {find: "3", with: "5", paragraph: "need new money"}
  - replace: {find: "five decisions", with: "six decisions"}

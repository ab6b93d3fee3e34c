# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-shower-step-for-corrosives
family: renumbering
document: builtin/operations-manual.docx
request: |
  Action from the safety committee. For every dosing pump whose chemical we class as corrosive (go
  by the manual as it will read once the pending changes are in), the isolating procedure needs a
  new step straight after the one about obtaining a permit:

  "Test the safety shower nearest to D-000X."

  with the pump's own tag in place of D-000X. People work from prints of this, so the step numbers
  quoted in the text must be right on the page when you hand it back, and still be live
  cross-references. Track everything.
tracking: required
edits:
  - insert_paragraph: {after: "Agree the outage of D-301A", text: "Test the safety shower nearest to D-301A."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-301A responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-301A responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-301A responds"}
  - insert_paragraph: {after: "Agree the outage of D-301B", text: "Test the safety shower nearest to D-301B."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-301B responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-301B responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-301B responds"}
  - insert_paragraph: {after: "Agree the outage of D-301C", text: "Test the safety shower nearest to D-301C."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-301C responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-301C responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-301C responds"}
  - insert_paragraph: {after: "Agree the outage of D-302A", text: "Test the safety shower nearest to D-302A."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-302A responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-302A responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-302A responds"}
  - insert_paragraph: {after: "Agree the outage of D-302B", text: "Test the safety shower nearest to D-302B."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-302B responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-302B responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-302B responds"}
  - insert_paragraph: {after: "Agree the outage of D-801A", text: "Test the safety shower nearest to D-801A."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-801A responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-801A responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-801A responds"}
  - insert_paragraph: {after: "Agree the outage of D-801B", text: "Test the safety shower nearest to D-801B."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-801B responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-801B responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-801B responds"}
  - insert_paragraph: {after: "Agree the outage of D-801C", text: "Test the safety shower nearest to D-801C."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-801C responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-801C responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-801C responds"}
  - insert_paragraph: {after: "Agree the outage of D-802A", text: "Test the safety shower nearest to D-802A."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-802A responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-802A responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-802A responds"}
  - insert_paragraph: {after: "Agree the outage of D-802B", text: "Test the safety shower nearest to D-802B."}
  - replace: {find: "at step 5", with: "at step 6", paragraph: "If D-802B responds"}
  - replace: {find: "back to step 4", with: "back to step 5", paragraph: "If D-802B responds"}
  - replace: {find: "until step 7", with: "until step 8", paragraph: "If D-802B responds"}

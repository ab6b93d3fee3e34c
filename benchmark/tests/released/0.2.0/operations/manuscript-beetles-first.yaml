# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-beetles-first
family: clause_move
document: builtin/field-study-manuscript.docx
request: |
  We've decided to lead with the beetles. In Results, move "Effect on water levels" (heading, text,
  figure and caption) to the very end of that section. To match, the prediction about the water
  table being higher goes from first to last in the Introduction's list.

  Figures and predictions stay numbered in order of appearance, and everything that points at one
  has to show its new number without anyone refreshing the file. Please don't reword anything. All
  tracked, numbers included, so the others can follow it.
tracking: required
edits:
  - move_paragraphs: {first: "Effect on water levels", last: "Water table from April", before: "Discussion"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "Blocked plots were wetter"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "Water table from April"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "fell steeply"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "Share of specialists against"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "The close fit"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "The close fit"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "The counts behind"}
  - move_paragraphs: {first: "The summer water table is higher", after: "Wetland specialists form a larger"}
  - replace: {find: "prediction 1", with: "prediction 3"}
  - replace: {find: "prediction 3", with: "prediction 2"}
  - replace: {find: "prediction 2", with: "prediction 1"}

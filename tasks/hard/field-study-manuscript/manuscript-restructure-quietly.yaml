# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-restructure-quietly
family: renumbering
document: builtin/field-study-manuscript.docx
request: |
  The co-authors have already agreed this reshuffle, so make it without tracking. Their own pending
  changes and all the comments must stay as they are.

  - Methods: "Measuring the water table" goes down, to just before "Statistical analysis".
  - Results: "Effect on water levels", with its figure, goes to the end of the section.
  - Introduction: add a new first prediction, "Total catch is greater in blocked plots.", and
    correct the count in the sentence that introduces the list.
  - Discussion: the paragraph about where the colonists came from moves to just after the one about
    how success is reported.

  Afterwards figures, equations and predictions must be numbered in order, and each mention must
  show the right number for the thing it meant before. It goes straight to PDF with no refresh.
tracking: forbidden
edits:
  - move_paragraphs:
      first: "Measuring the water table"
      last: "Readings taken within"
      before: "Statistical analysis"
  - replace: {find: "(1)", with: "(2)", paragraph: "\t(1)"}
  - replace: {find: "(2)", with: "(1)", paragraph: "\t(2)"}
  - replace: {find: "(1)", with: "(2)", paragraph: "Readings taken"}
  - replace: {find: "(2)", with: "(1)", paragraph: "sensitive to small"}
  - replace: {find: "(1)", with: "(2)", paragraph: "A second model"}
  - replace: {find: "(2)", with: "(1)", paragraph: "A second model"}
  - move_paragraphs: {first: "Effect on water levels", last: "Water table from April", before: "Discussion"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "Blocked plots were wetter"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "Water table from April"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "fell steeply"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "Share of specialists against"}
  - replace: {find: "Figure 3", with: "Figure 2", paragraph: "The close fit"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "The close fit"}
  - replace: {find: "Figure 2", with: "Figure 3", paragraph: "The counts behind"}
  - insert_paragraph:
      before: "The summer water table is higher"
      text: "Total catch is greater in blocked plots."
  - replace: {find: "three predictions", with: "four predictions"}
  - replace: {find: "prediction 1", with: "prediction 2"}
  - replace: {find: "prediction 2", with: "prediction 3"}
  - replace: {find: "prediction 3", with: "prediction 4"}
  - move_paragraphs: {first: "Where the colonists came", after: "how success is reported"}

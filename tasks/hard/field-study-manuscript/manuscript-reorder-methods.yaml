# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-reorder-methods
family: clause_move
document: builtin/field-study-manuscript.docx
request: |
  The editor wants the beetle methods kept together. Please move the whole subsection
  "Measuring the water table" down so that it comes straight after "Describing diversity" and before
  the statistics, with its equation, citation and footnote. The equations must still be numbered in
  the order they appear, and every mention of one must still mean the same equation. The journal's
  system doesn't refresh numbers, so they have to read correctly as they stand. Track all of it, the
  renumbering too.
tracking: required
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

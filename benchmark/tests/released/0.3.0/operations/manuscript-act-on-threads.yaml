# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-act-on-threads
family: comments_ask
document: builtin/field-study-manuscript.docx
request: |
  The reviewers' and editor's comments are all in the margin, and we've argued most of them out
  underneath. Could you make the changes to the text that they come to? Read each thread to the end,
  since the last word stands; a suggestion that nobody answered is to be taken. If that leaves a
  work in the reference list that is no longer cited, take its entry out.

  Track everything. Don't answer or close any comment, and leave my co-authors' tracked changes
  pending.
tracking: required
edits:
  - replace: {find: "proves", with: "appears"}
  - replace: {find: "easy to catch", with: "readily sampled"}
  - set_cell: {row: "Tarn Head", column: "Peat depth (m)", text: "3.6"}
  - replace: {find: "1.8-3.4", with: "1.8-3.6"}
  - replace: {find: "two weeks", with: "15 days", paragraph: "Traps were open for", all: true}
  - replace: {find: "dramatic", with: "clear"}
  - replace: {find: "insignificant", with: "not significant"}
  - replace: {find: "a single year", with: "one year only"}
  - replace: {find: "a control", with: "a benchmark", paragraph: "Keep some ditches"}
  - replace: {find: "available on request", with: "in the same archive"}
  - delete_paragraph: {containing: "Climate change may undo"}
  - delete_paragraph: {containing: "Imaginary, F. (2022)"}
allowed:
  - replace: {find: "two weeks", with: "15 days", paragraph: "flooded once"}

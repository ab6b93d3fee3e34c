# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-training-under-delivery
family: clause_move
document: builtin/tender-response.docx
request: |
  The evaluators score training under Delivery, so move that whole subsection to come straight
  after Programme. While you're there, the subsection on Reporting should come first in Service
  and support, ahead of Faults.

  Renumber the headings that this affects, and fix every mention of those section numbers in the
  bid, including the matrix. Don't edit the comments, though they should stay with their text. I
  want to see it all as tracked changes.
tracking: required
edits:
  - move_paragraphs: {first: "5.4 Training", last: "Supervisors get two hours", before: "6.2 Social value"}
  - move_paragraphs: {first: "5.3 Reporting", last: "fleet manager will have", before: "5.1 Faults"}
  - replace: {find: "5.4 Training", with: "6.2 Training"}
  - replace: {find: "5.3 Reporting", with: "5.1 Reporting"}
  - replace: {find: "5.1 Faults", with: "5.2 Faults"}
  - replace: {find: "5.2 Availability", with: "5.3 Availability"}
  - replace: {find: "6.2 Social", with: "6.3 Social"}
  - replace: {find: "6.3 Exit", with: "6.4 Exit"}
  - replace: {find: "section 5.2", with: "section 5.3"}
  - replace: {find: "section 6.3", with: "section 6.4"}
  - replace: {find: "section 5.4", with: "section 6.2"}
  - replace: {find: "section 5.3", with: "section 5.1"}
  - set_cell: {row: "R8", column: "Section", text: "5.2"}
  - set_cell: {row: "R9", column: "Section", text: "5.2"}
  - set_cell: {row: "R10", column: "Section", text: "5.3"}
  - set_cell: {row: "R11", column: "Section", text: "5.1"}
  - set_cell: {row: "R13", column: "Section", text: "6.3"}
  - set_cell: {row: "R14", column: "Section", text: "6.4"}

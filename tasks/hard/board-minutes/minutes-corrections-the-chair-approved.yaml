# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-corrections-the-chair-approved
family: comments_ask
document: builtin/board-minutes.docx
request: >-
  The trustees have been through the draft minutes and left their corrections as comments. The Chair
  has the last word: please make every correction that the Chair ends up approving, in the form that
  the thread settles on, and none that the Chair has refused or not ruled on. Track them under your
  own name. Leave the comments and the existing tracked changes as they are.
tracking: required
edits:
  - replace: {find: "6.30 pm", with: "6.45 pm"}
  - replace: {find: "four days", with: "five days"}
  - replace: {find: "six votes to one", with: "five votes to two"}
  - replace: {find: "two years", with: "eighteen months"}
  - replace: {find: "A parent’s complaint about a named coach is being looked into. ", with: ""}
  - set_cell: {row: "Apply to the community buildings fund", column: "Owner", text: "Treasurer"}
  - set_cell: {row: "Fit a sounder in the plant room", column: "Due", text: "2 October 2026"}
  - set_cell: {row: "The Vice-Chair", column: "Attendance", text: "By video"}
  - replace: {find: "41,200", with: "41,900", all: true}
  - replace: {find: "19 November", with: "12 November", all: true}
  - replace: {find: "158,000", with: "162,000"}
  - set_cell: {row: "Energy", column: "Difference (£)", text: "12,000"}
  - replace: {find: "681,000", with: "685,000"}
  - replace: {find: "16,000", with: "20,000"}
  - replace: {find: "27,000", with: "23,000", all: true}
  - set_cell: {row: "Surplus", column: "Difference (£)", text: "3,000"}
  - replace: {find: "£241,000", with: "£237,000"}
  - replace: {find: "three months", with: "four months"}
  - replace: {find: "£14,500", with: "£14,500 plus VAT"}

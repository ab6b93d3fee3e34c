# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-fair-copy-for-signing
family: comments_ask
document: builtin/board-minutes.docx
request: >-
  The Chair is signing these tomorrow, so I need a fair copy with no tracked changes in it. Of the
  changes already tracked, accept the deletions and reject the insertion. Then make the corrections
  asked for in the comments, as finally approved by the Chair; anything that the Chair refused or
  has not ruled on stays as drafted. Keep the comments for the file, but mark as resolved every
  thread on which the Chair has ruled, either way. On the first page, "Draft for approval" becomes
  "Approved".
tracking: forbidden
edits:
  - reject: {author: "Tobiah Quennell"}
  - accept: {author: "Company Secretary"}
  - accept: {author: "Ottoline Varrick"}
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
  - replace: {find: "Draft for approval", with: "Approved"}
  - resolve: {comment: "did not begin until"}
  - resolve: {comment: "joined the same way"}
  - resolve: {comment: "9 July"}
  - resolve: {comment: "final count is"}
  - resolve: {comment: "six days, surely"}
  - resolve: {comment: "this sentence taken out"}
  - resolve: {comment: "new Saturday classes"}
  - resolve: {comment: "corrected figure at the meeting"}
  - resolve: {comment: "We raised this to four"}
  - resolve: {comment: "voted against as well"}
  - resolve: {comment: "The report says eighteen"}
  - resolve: {comment: "straight after the figure"}
  - resolve: {comment: "belongs in the confidential"}
  - resolve: {comment: "The room is taken"}
  - resolve: {comment: "This went to whoever"}
  - resolve: {comment: "Too slow for a fire"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-close-out-the-treasurers-points
family: comments_ask
document: builtin/board-minutes.docx
request: >-
  I'm dealing with the other trustees' comments myself, but could you take every thread in which the
  Treasurer has written, whether or not the Treasurer started it? The Chair's last word in a thread
  decides it.

  - If the Chair approved a change, make it as a tracked change in your own name, reply "Amended."
  and resolve the thread.

  - If the Chair turned it down, reply "Not amended, on the Chair's ruling." and resolve the thread.

  - If the Chair has not spoken, change nothing, reply "Waiting for the Chair." and leave it open.
tracking: required
edits:
  - replace: {find: "158,000", with: "162,000"}
  - set_cell: {row: "Energy", column: "Difference (£)", text: "12,000"}
  - replace: {find: "681,000", with: "685,000"}
  - replace: {find: "16,000", with: "20,000"}
  - replace: {find: "27,000", with: "23,000", all: true}
  - set_cell: {row: "Surplus", column: "Difference (£)", text: "3,000"}
  - replace: {find: "£241,000", with: "£237,000"}
  - replace: {find: "three months", with: "four months"}
  - replace: {find: "£14,500", with: "£14,500 plus VAT"}
  - reply: {to: "corrected figure at the meeting", text: "Amended."}
  - resolve: {comment: "corrected figure at the meeting"}
  - reply: {to: "We raised this to four", text: "Amended."}
  - resolve: {comment: "We raised this to four"}
  - reply: {to: "straight after the figure", text: "Amended."}
  - resolve: {comment: "straight after the figure"}
  - reply: {to: "9 July", text: "Not amended, on the Chair's ruling."}
  - resolve: {comment: "9 July"}
  - reply: {to: "new Saturday classes", text: "Not amended, on the Chair's ruling."}
  - resolve: {comment: "new Saturday classes"}
  - reply: {to: "with fees?", text: "Waiting for the Chair."}

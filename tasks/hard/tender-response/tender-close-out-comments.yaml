# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-close-out-comments
family: comments_ask
document: builtin/tender-response.docx
request: |
  Can you work through the open comments? Where the thread ends in something to change, suggest
  that change, in every place that it covers, and leave the thread open for its author to check.
  Where it ends with nothing to change, reply "No change made." and resolve it. Existing
  suggestions stay as they are.
tracking: required
edits:
  - replace: {find: "90 days from", with: "120 days from", all: true}
  - replace: {find: "No vehicle is ever left uncharged because of a network fault. ", with: ""}
  - set_cell: {row: "R13", column: "Status", text: "Full"}
  - replace: {find: "three years", with: "six years"}
  - replace: {find: "07:00", with: "08:00"}
  - reply: {to: "Operations can do", text: "No change made."}
  - resolve: {comment: "Operations can do"}

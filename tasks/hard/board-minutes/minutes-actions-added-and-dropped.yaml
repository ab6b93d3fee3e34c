# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-actions-added-and-dropped
family: renumbering
document: builtin/board-minutes.docx
request: >-
  Two actions were missed and one has fallen away. Actions are numbered in the order in which they
  arise in the minutes, so please slot these in, renumber the table, and keep every mention of this
  meeting's actions in step. Track it all under your own name, and don't act on the comments.

  - The request about the waiting list is an action: "Show the waiting list by age group", owner
  "General Manager", due "12 November 2026".

  - So is the reserves policy: "Review the reserves policy", owner "Treasurer", due "15 January
  2027".

  For each, give the minute's number in the table, and add the tag, in the form "(Action 9)", before
  the last full stop of that minute.

  - The safeguarding policy was reviewed last month after all. Delete that minute and its action.
tracking: required
edits:
  - insert_row: {after: "Run the staff survey", cells: ["2", "Show the waiting list by age group", "2.4", "General Manager", "12 November 2026"]}
  - insert_row: {after: "Run the staff survey", cells: ["3", "Review the reserves policy", "3.2", "Treasurer", "15 January 2027"]}
  - replace: {find: "during the closure.", with: "during the closure (Action 2)."}
  - replace: {find: "of spending.", with: "of spending (Action 3)."}
  - delete_row: {row: "Review the safeguarding policy"}
  - delete_paragraph: {containing: "Vice-Chair will review"}
  - set_cell: {row: "Tell members about the new charges", column: "No.", text: "4"}
  - replace: {find: "(Action 2)", with: "(Action 4)"}
  - set_cell: {row: "Apply to the community buildings fund", column: "No.", text: "5"}
  - replace: {find: "(Action 3)", with: "(Action 5)"}
  - set_cell: {row: "Take up the adviser’s references", column: "No.", text: "6"}
  - replace: {find: "(Action 4)", with: "(Action 6)"}
  - set_cell: {row: "Fit a sounder in the plant room", column: "No.", text: "7"}
  - replace: {find: "(Action 5)", with: "(Action 7)"}
  - set_cell: {row: "Send notice of the members’ meeting", column: "No.", text: "8"}
  - replace: {find: "(Action 7)", with: "(Action 8)"}

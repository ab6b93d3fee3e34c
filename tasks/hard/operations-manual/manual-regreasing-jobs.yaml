# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-regreasing-jobs
family: instructions
document: builtin/operations-manual.docx
request: |
  The lubrication survey found that we list greased bearings for a lot of plant but have no job
  for greasing them. For each item with greased bearings in chapters 2 to 7 and chapter 10, add a
  last line to its maintenance table: the next job number in its series, task
  "Regrease the bearings", trade "Fitter".

  The interval is "3 months", or "6 months" if the item stands in one of our confined spaces
  (count the Safety Adviser's pending addition). For those in a confined space the trade is
  "Entry team" instead. I'd like to see the new lines as tracked changes.
tracking: required
edits:
  - insert_row: {after: "P-203C/4", cells: ["P-203C/5", "Regrease the bearings", "6 months", "Entry team"]}
  - insert_row: {after: "P-204B/4", cells: ["P-204B/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "M-304A/4", cells: ["M-304A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "P-401A/4", cells: ["P-401A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "B-402A/4", cells: ["B-402A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "S-403A/4", cells: ["S-403A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "S-403C/4", cells: ["S-403C/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "P-502B/4", cells: ["P-502B/5", "Regrease the bearings", "6 months", "Entry team"]}
  - insert_row: {after: "P-601C/4", cells: ["P-601C/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "M-702A/4", cells: ["M-702A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "P-1001B/4", cells: ["P-1001B/5", "Regrease the bearings", "6 months", "Entry team"]}
  - insert_row: {after: "P-1001C/4", cells: ["P-1001C/5", "Regrease the bearings", "6 months", "Entry team"]}
  - insert_row: {after: "S-1003A/4", cells: ["S-1003A/5", "Regrease the bearings", "3 months", "Fitter"]}
  - insert_row: {after: "P-1004B/4", cells: ["P-1004B/5", "Regrease the bearings", "6 months", "Entry team"]}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-reissued-specification
family: renumbering
document: builtin/tender-response.docx
request: |
  The Council has reissued its specification, so the compliance matrix needs to follow, as tracked
  suggestions.

  There are two new requirements, both of which we meet in full. "Rapid charging for gritters"
  comes straight after the one for refuse vehicles, and "Data held in the United Kingdom" straight
  before the penetration test. Each belongs to the same area as its neighbours, whose cell should
  run through it, and cites the subsection of our bid that deals with it. The requirement for
  quarterly reports has been withdrawn, so remove its line.

  The references must then run from R1 without gaps. Don't touch anything else, including statuses
  that others have queried.
tracking: required
edits:
  - insert_row: {after: "Rapid charging for refuse vehicles", cells: ["", "R3", "Rapid charging for gritters", "Full", "3.1"]}
  - insert_row: {before: "Penetration test every six months", cells: ["", "R8", "Data held in the United Kingdom", "Full", "3.4"]}
  - delete_row: {row: "Quarterly performance reports"}
  - set_cell: {row: "Impact protection for every unit", column: "Ref", text: "R4"}
  - set_cell: {row: "No new grid connections", column: "Ref", text: "R5"}
  - set_cell: {row: "Charging continues for 72 hours offline", column: "Ref", text: "R6"}
  - set_cell: {row: "Home energy repaid through payroll", column: "Ref", text: "R7"}
  - set_cell: {row: "Penetration test every six months", column: "Ref", text: "R9"}
  - set_cell: {row: "Help desk open at all hours", column: "Ref", text: "R10"}
  - set_cell: {row: "Critical faults attended within four hours", column: "Ref", text: "R11"}
  - set_cell: {row: "Availability of at least 99%", column: "Ref", text: "R12"}
  - set_cell: {row: "All depots live within 24 weeks", column: "Ref", text: "R13"}
  - set_cell: {row: "Two apprenticeships", column: "Ref", text: "R14"}
  - set_cell: {row: "Free transfer of data at exit", column: "Ref", text: "R15"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-risk-register
family: renumbering
document: builtin/quarterly-report.docx
request: |
  The Audit Committee changed the risk register yesterday. Please track these:

  - The linkspan risk is closed. Remove it.
  - Add "Cyber attack stops ticket sales" (Head of Projects, High) after the remaining high risk.
  - Add "New emissions rules raise costs" (Financial Controller, High) straight after that.
  - Add "Pay talks end in a dispute" (Head of People, Medium) as the last of the medium risks.

  Renumber the register from R1 with no gaps, and make every reference to a risk elsewhere in the
  report point at the same risk as before. The counts in the sentence that opens the section need
  correcting too, in words.
tracking: required
edits:
  - delete_row: {row: "R1"}
  - set_cell: {row: "A second vessel fails in peak season", column: "Ref", text: "R1"}
  - insert_row: {after: "R2", cells: ["R2", "Cyber attack stops ticket sales", "Head of Projects", "High"]}
  - insert_row:
      after: "R2"
      cells: ["R3", "New emissions rules raise costs", "Financial Controller", "High"]
  - set_cell: {row: "Fuel prices rise after the hedge ends in December", column: "Ref", text: "R4"}
  - set_cell: {row: "Too few qualified engineers apply", column: "Ref", text: "R5"}
  - insert_row: {after: "R4", cells: ["R6", "Pay talks end in a dispute", "Head of People", "Medium"]}
  - set_cell: {row: "Bookings are lost in the move to Compass", column: "Ref", text: "R7"}
  - set_cell: {row: "Silting restricts the Marram crossing at low water", column: "Ref", text: "R8"}
  - replace: {find: "risk R2", with: "risk R1", all: true}
  - replace: {find: "R2 has", with: "R1 has"}
  - replace: {find: "R5 has", with: "R7 has"}
  - replace: {find: "R4 and R6", with: "R5 and R8"}
  - replace: {find: "R3 is", with: "R4 is"}
  - replace: {find: "R6 once", with: "R8 once"}
  - replace: {find: "risk R4", with: "risk R5"}
  - replace: {find: "six risks", with: "eight risks"}
  - replace: {find: "two are rated", with: "three are rated"}

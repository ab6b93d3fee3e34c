# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-late-vehicle-fares
family: instructions
document: builtin/quarterly-report.docx
request: |
  Finance found £70,000 of vehicle fares on the Marram route that were never posted. They belong in
  this quarter. Costs and passenger numbers aren't affected.

  Please put that into the revenue table and follow it through to every figure that depends on it,
  wherever in the report it is shown, percentages included. Keep each figure in the form and
  precision it has now, and don't reword anything. The Chair has read this draft, so track the
  changes.
tracking: required
edits:
  - replace: {find: "1,510", with: "1,580"}
  - replace: {find: "2,960", with: "3,030"}
  - replace: {find: "2,195", with: "2,265"}
  - replace: {find: "4,450", with: "4,520"}
  - replace: {find: "4,250", with: "4,320"}
  - replace: {find: "£2.96m", with: "£3.03m", all: true}
  - replace: {find: "£4.45m", with: "£4.52m"}
  - replace: {find: "£4.25m", with: "£4.32m"}
  - replace: {find: "35%", with: "36%"}
  - replace: {find: "£8.46m", with: "£8.53m", all: true}
  - replace: {find: "8,460", with: "8,530", all: true}
  - replace: {find: "+550", with: "+620"}
  - replace: {find: "7.0%", with: "7.8%"}
  - replace: {find: "£1.53m", with: "£1.60m", all: true}
  - set_cell: {row: "Operating profit", column: "Q3 2026", text: "1,600"}
  - replace: {find: "+240", with: "+310"}
  - replace: {find: "£240,000", with: "£310,000"}
  - replace: {find: "18.1%", with: "18.8%"}

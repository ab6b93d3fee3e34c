# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-missing-route
family: merged_column
document: builtin/quarterly-report.docx
request: |
  Embarrassingly, we left the new Seal Rocks route out of revenue altogether. It's a southern route
  and took £250,000 in foot fares, £70,000 in vehicle fares and £30,000 in freight. It didn't run
  last year, and its costs and passengers are already counted.

  Add its row to the revenue table where the table's own ordering puts it, within its area. Then
  correct every total, amount, percentage and count that this affects, anywhere in the report,
  keeping the present wording and precision. Show it all as tracked changes.
tracking: required
edits:
  - insert_row: {after: "Gannet Point", cells: ["", "Seal Rocks", "250", "70", "30", "350"]}
  - set_cell: {row: "Southern total", column: "Foot", text: "1,780"}
  - replace: {find: "2,195", with: "2,265"}
  - replace: {find: "725", with: "755"}
  - replace: {find: "4,450", with: "4,800"}
  - set_cell: {row: "All routes", column: "Foot", text: "3,060"}
  - replace: {find: "4,250", with: "4,320"}
  - replace: {find: "1,400", with: "1,430"}
  - replace: {find: "three southern", with: "four southern"}
  - replace: {find: "£4.45m", with: "£4.80m"}
  - replace: {find: "£4.25m", with: "£4.32m"}
  - replace: {find: "£2.81m", with: "£3.06m"}
  - replace: {find: "£1.40m", with: "£1.43m"}
  - replace: {find: "35%", with: "34%"}
  - replace: {find: "£8.46m", with: "£8.81m", all: true}
  - replace: {find: "8,460", with: "8,810", all: true}
  - replace: {find: "+550", with: "+900"}
  - replace: {find: "7.0%", with: "11.4%"}
  - replace: {find: "£1.53m", with: "£1.88m", all: true}
  - set_cell: {row: "Operating profit", column: "Q3 2026", text: "1,880"}
  - replace: {find: "+240", with: "+590"}
  - replace: {find: "£240,000", with: "£590,000"}
  - replace: {find: "18.1%", with: "21.3%"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: grant-trim-the-budget
family: merged_column
document: builtin/grant-application.docx
request: |
  The grants officer hinted that we'd do better with a smaller request. Please make these changes,
  tracked so that the trustees can see them:

  - Take out van hire altogether.
  - Room hire is now 2,000 in each year.
  - Add "Insurance" to Running costs, just above Publicity, at 350 in the first year and 370 in the
    second.
  - The Town Council has confirmed in writing another 500. Add it to their line.

  Rework all the subtotals and totals, and the amounts that the form quotes from them, wherever they
  appear. If the size of grant changes, correct that and the enclosure that depends on it. Leave the
  unanswered questions for me.
tracking: required
edits:
  - delete_row: {row: "Van hire"}
  - set_cell: {row: "Room hire", column: "Year 1", text: "2,000"}
  - set_cell: {row: "Room hire", column: "Year 2", text: "2,000"}
  - replace: {find: "5,400", with: "4,000"}
  - insert_row: {before: "Publicity", cells: ["", "Insurance", "350", "370", "720"]}
  - replace: {find: "6,700", with: "6,050"}
  - set_cell: {row: "Running costs subtotal", column: "Year 2", text: "3,770"}
  - replace: {find: "11,700", with: "9,820"}
  - replace: {find: "17,550", with: "16,900"}
  - replace: {find: "15,950", with: "14,720"}
  - set_cell: {row: "Total project cost", column: "Total", text: "31,620"}
  - replace: {find: "4,000", with: "4,500"}
  - replace: {find: "6,400", with: "6,900"}
  - fill_control: {control: "Total cost", text: "£31,620"}
  - fill_control: {control: "Amount requested", text: "£24,720"}
  - fill_control: {control: "Grant size", text: "Medium (£10,001 to £25,000)"}
  - fill_control: {control: "Forecast", checked: false}

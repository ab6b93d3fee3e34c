# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-coach-column
family: merged_column
document: builtin/quarterly-report.docx
request: |
  The Board asked to see coaches separately. In the revenue table, add a "Coach" column under Fares,
  between Foot and Vehicle. Until now coaches were counted in Vehicle, so they come out of it:
  £160,000 on Marram, £110,000 on Skerry, £55,000 on Gannet Point, £45,000 on Holm Sound and none on
  the Inner Loop (show 0). Fill in the total rows as well.

  In the text above the table, correct the vehicle figure, and after the amount that foot passengers
  paid add ", coaches £N.NNm" with the right amount. Track everything, including the column.
tracking: required
edits:
  - insert_column: {after: "Foot", cells: ["", "Coach", "110", "45", "155", "160", "55", "0", "215", "370"]}
  - replace: {find: "1,340", with: "1,230"}
  - replace: {find: "715", with: "670"}
  - replace: {find: "2,055", with: "1,900"}
  - replace: {find: "1,510", with: "1,350"}
  - set_cell: {row: "Gannet Point", column: "Vehicle", text: "585"}
  - replace: {find: "2,195", with: "1,980"}
  - replace: {find: "4,250", with: "3,880"}
  - replace: {find: "£4.25m", with: "£3.88m"}
  - replace: {find: "£2.81m", with: "£2.81m, coaches £0.37m"}

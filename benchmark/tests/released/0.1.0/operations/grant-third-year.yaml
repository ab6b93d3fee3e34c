# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: grant-third-year
family: merged_column
document: builtin/grant-application.docx
request: |
  The Foundation will let us spread the project over three years. In the costs table, relabel the
  present Year 2 as "Year 3", keeping its figures, and put a new "Year 2" column in front of it,
  under the same Cost heading.

  In the new year the workshop leader costs halfway between the other two years. There is no first
  aid training (put 0), tools and spares are 1,500, and every other item costs what it does in Year
  1. Fill in the subtotals, redo the totals, and update the amounts that the form takes from them
  wherever they are quoted. Other funding is unchanged. Track it all, and leave the rest of the form
  for later.
tracking: required
edits:
  - insert_column:
      after: "Year 1"
      cells: ["", "Year 2", "9,750", "800", "0", "10,550", "2,400", "1,500", "600", "500", "5,000", "15,550"]
  - replace: {find: "Year 2", with: "Year 3"}
  - replace: {find: "19,500", with: "29,250"}
  - set_cell: {row: "Volunteer expenses", column: "Total", text: "2,500"}
  - replace: {find: "21,800", with: "32,350"}
  - replace: {find: "5,400", with: "7,800"}
  - replace: {find: "4,300", with: "5,800"}
  - set_cell: {row: "Van hire", column: "Total", text: "1,800"}
  - set_cell: {row: "Publicity", column: "Total", text: "1,300"}
  - replace: {find: "11,700", with: "16,700"}
  - set_cell: {row: "Total project cost", column: "Total", text: "49,050"}
  - fill_control: {control: "Total cost", text: "£49,050"}
  - fill_control: {control: "Amount requested", text: "£42,650"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-resurvey
family: instructions
document: builtin/tender-response.docx
request: |
  The second survey changes the kit. Please put this in as suggestions:

  - Mill Lane gets two more twin posts, on a line of their own called "Twin post (visitors)"
    directly below the existing twin posts, rated the same as the posts at Parks Yard.
  - Quarry Road needs twice as many gritter chargers.
  - The wall boxes at Parks Yard are dropped, so that line goes.
  - Works at Quarry Road will finish a week later.
  - The depot chargers cost £23,000 more, and there's a new one-off Lot 1 element,
    "Visitor bay marking", at £4,500. List it between the chargers and the groundworks.

  Then correct every count, date and total of ours elsewhere in the bid that these affect. The
  Council's requirements are quoted as they wrote them and don't change.
tracking: required
edits:
  - insert_row: {before: "Refuse truck rapid", cells: ["Twin post (visitors)", "2", "7 kW"]}
  - set_cell: {row: "Gritter rapid", column: "Number", text: "4"}
  - delete_row: {row: "Wall box"}
  - replace: {find: "30 charge points:", with: "34 charge points:"}
  - replace: {find: "20 charge points:", with: "22 charge points:"}
  - replace: {find: "14 charge points:", with: "10 charge points:"}
  - replace: {find: "64 depot", with: "66 depot"}
  - replace: {find: "Week 16", with: "Week 17"}
  - set_cell: {row: "Works at Quarry Road", column: "To", text: "17"}
  - replace: {find: "£512,000", with: "£535,000"}
  - insert_row: {before: "Groundworks and cabling", cells: ["", "Visitor bay marking", "Once", "£4,500"]}
  - replace: {find: "£1,284,000", with: "£1,311,500", all: true}

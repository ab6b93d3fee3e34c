# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-reprice-schedule
family: by_meaning
document: builtin/supply-agreement.docx
request: >-
  Procurement has sent three changes to what we are buying:

  - The kettle handle goes up to the same annual volume as the other kettle parts.

  - The drip tray is dropped. (Its mould also makes another part, so the tooling list stays as it
  is.)

  - There is a new kettle part, K-125, "Scale filter frame": 100,000 a year at 0.30 each. List it in
  code order, within the merged Kettles cell's rows.

  Please update Schedule 1, and every figure in the agreement that is worked out from it, as tracked
  changes in your own name.
tracking: required
edits:
  - insert_row: {after: "K-120", cells: ["", "K-125", "Scale filter frame", "100,000", "0.30", "30,000"]}
  - delete_row: {row: "C-220"}
  - replace: {find: "180,000", with: "200,000"}
  - replace: {find: "117,000", with: "130,000"}
  - replace: {find: "580,000", with: "700,000"}
  - replace: {find: "571,000", with: "614,000", all: true}
  - replace: {find: "240,000", with: "150,000"}
  - replace: {find: "330,000", with: "258,000"}
  - replace: {find: "820,000", with: "850,000"}
  - replace: {find: "901,000", with: "872,000", all: true}

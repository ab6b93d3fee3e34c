# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-insurers-pay
family: instructions
document: builtin/quarterly-report.docx
request: |
  Three late items on costs, all for this quarter:

  - The insurers have paid our claim in full (the amount is in the footnote). Credit it against
    actual maintenance.
  - Overtime of £20,000 was left out of crew.
  - A further harbour dues invoice has come in for £15,000.

  Update the cost table and everything that flows from it through the report, in the same units and
  precision as now. Where an overspend turns into an underspend, swap "over" for "under". The
  sentence about the claim should now end "from our insurers and have been paid in full." Its
  footnote stays as it is, and otherwise only figures change. Budgets don't move. Tracked, please.
tracking: required
edits:
  - set_cell: {row: "Crew", column: "Actual", text: "2,830"}
  - replace: {find: "(60)", with: "(80)"}
  - replace: {find: "1,105", with: "1,020"}
  - replace: {find: "(125)", with: "(40)"}
  - replace: {find: "705", with: "720"}
  - set_cell: {row: "Harbour dues", column: "Variance", text: "0"}
  - replace: {find: "6,930", with: "6,880", all: true}
  - replace: {find: "(30)", with: "20"}
  - replace: {find: "£6.93m", with: "£6.88m", all: true}
  - replace: {find: "£30,000 over", with: "£20,000 under"}
  - replace: {find: "£125,000", with: "£40,000", all: true}
  - replace: {find: "£60,000", with: "£80,000"}
  - replace: {find: "but have taken no credit for it", with: "and have been paid in full"}
  - replace: {find: "+310", with: "+260"}
  - replace: {find: "£1.53m", with: "£1.58m", all: true}
  - set_cell: {row: "Operating profit", column: "Q3 2026", text: "1,580"}
  - replace: {find: "+240", with: "+290"}
  - replace: {find: "£240,000", with: "£290,000"}
  - replace: {find: "18.1%", with: "18.7%"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-rename-line-manager
family: rename_lookalikes
document: builtin/staff-handbook.docx
request: >-
  From next edition, the person you report to is your "Team Coach" (plural "Team Coaches"), not your
  Line Manager. Can you change that all through the handbook, including where someone forgot the
  capitals, which should now have them? Other managers' job titles are not changing. The staff
  council will want to see the changes tracked.
tracking: required
edits:
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "This handbook tells you what"}
  - replace: {find: "“Line Manager", with: "“Team Coach"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "On your first day your"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Your first six months are"}
  - replace: {find: "Line Managers", with: "Team Coaches"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Your Line Manager will answer"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Telephone your Line Manager at"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Meet your Line Manager on"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Your Line Manager approves it,"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "If you are unhappy about"}
  - replace: {find: "line manager", with: "Team Coach"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Holiday that you have earned"}
  - set_cell: {row: "Hotel, each night", column: "Approved by", text: "Team Coach"}
  - set_cell: {row: "Evening meal", column: "Approved by", text: "Team Coach"}
  - set_cell: {row: "Car, each of the first 10,000 miles", column: "Approved by", text: "Team Coach"}
  - set_cell: {row: "Probation reviews", column: "Contact", text: "Your Team Coach"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Please sign below and give"}
  - replace: {find: "Line Manager", with: "Team Coach", paragraph: "Staff Handbook\tPolicies: ask your Line"}

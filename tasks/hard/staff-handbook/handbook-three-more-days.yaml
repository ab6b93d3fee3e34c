# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-three-more-days
family: by_meaning
document: builtin/staff-handbook.docx
request: >-
  Good news: the board has raised basic full-time holiday by three days a year. The extra days for
  long service come on top as before. Please update the handbook so that every figure that states
  the entitlement or is worked out from it is right, keeping each in its present style (in running
  text, use a decimal only if the number needs one). Track the changes.
tracking: required
edits:
  - replace: {find: "25 days", with: "28 days", paragraph: "Full-time staff have"}
  - replace: {find: "33 days", with: "36 days"}
  - replace: {find: "27 days", with: "30 days"}
  - replace: {find: "25 days", with: "28 days", paragraph: "A packer who works"}
  - replace: {find: "15 days", with: "16.8 days"}
  - replace: {find: "25.0", with: "28.0"}
  - replace: {find: "26.0", with: "29.0"}
  - replace: {find: "27.0", with: "30.0"}
  - replace: {find: "20.0", with: "22.4"}
  - replace: {find: "20.8", with: "23.2"}
  - replace: {find: "21.6", with: "24.0"}
  - replace: {find: "15.0", with: "16.8"}
  - replace: {find: "15.6", with: "17.4"}
  - replace: {find: "16.2", with: "18.0"}
  - replace: {find: "10.0", with: "11.2"}
  - replace: {find: "10.4", with: "11.6"}
  - replace: {find: "10.8", with: "12.0"}

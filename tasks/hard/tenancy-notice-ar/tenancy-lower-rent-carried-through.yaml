# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-lower-rent-carried-through
family: instructions
document: builtin/tenancy-notice-ar.docx
request: |
  The owner has come down by 200 shekels a month on the office itself, in each of the three years;
  parking is unchanged. The tenant is also arranging its own internet, so that line comes out of
  the table altogether.

  Please make those two changes and correct every amount that depends on them, wherever it appears
  in the file and in whichever language. Write the figures the way they are written now. It goes
  back to their lawyer, so track it, and leave the pending changes pending.
tracking: required
edits:
  - replace: {find: "8,400", with: "8,200", all: true}
  - replace: {find: "8,650", with: "8,450"}
  - replace: {find: "8,900", with: "8,700"}
  - delete_row: {row: "خط الإنترنت Fiber"}
  - replace: {find: "10,000", with: "9,650", all: true}
  - replace: {find: "10,300", with: "9,945"}
  - replace: {find: "10,600", with: "10,240"}
  - replace: {find: "25,200", with: "24,600", all: true}

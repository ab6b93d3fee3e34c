# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-issue-seven-corrections
family: instructions
document: builtin/operations-manual.docx
request: |
  Last corrections for issue 7, all tracked. Other people's changes and comments stay as they are.

  1. In the issue table on the cover, issue 7 is dated "July 2026" and approved by whoever
     approved issue 6.
  2. The footer should say "Valid for one shift when printed" in place of
     "Uncontrolled when printed".
  3. The running head of the chapter on sludge, and only the running head, becomes
     "Washwater and sludge (contractor operated)".
  4. We now keep the disinfection records for "twelve" years, and other logs for "seven".
  5. The red binder is checked on the first Friday of the month now.
  6. The largest stock of polymer is now
     "9 t". The largest stock of hypo is up by 15 tonnes.
  7. Add a role after the Duty Technician's, as a bullet in plain type:
     "Contractors work only under the eye of a named host."
  8. In 1.3, start a new paragraph at "Each person on the job".
  9. In the Safety Adviser's addition to the confined spaces, "undercroft" should be "basement".
     Make the same correction where the manual says where the two pumps in there stand.
  10. The valve that opens the wrong way has been repainted "yellow".
  11. The flocculator with the backwards paddles has been rebuilt, so delete that paragraph.
  12. On the second acid pump the dry-air purge is now 15 minutes; its water flush is unchanged.
  13. The works now stops after 10 minutes with two chlorine monitors out. The similar limit for
     gaps in the filtered turbidity record stays.
  14. Both tower pumps: the low-flow alarm is "60% of rated".
  15. The last high-lift pump: in the Engineer's pending change, make it "four" trips, leaving the
     Engineer's change showing under yours.
  16. Put "must never go forward" in bold in the introduction to disinfection.
  17. The spill containment valve is no longer greased by us: delete that job's line.
  18. On "105 Ml" in the introduction to the intake, add the comment
     "Check against the renewed licence."
tracking: required
edits:
  - set_cell: {row: "Periodic review", column: "Date", text: "July 2026"}
  - set_cell: {row: "Periodic review", column: "Approved by", text: "Head of Production"}
  - replace: {find: "Uncontrolled when", with: "Valid for one shift when", story: "footer"}
  - replace: {find: "Washwater and sludge", with: "Washwater and sludge (contractor operated)", story: "header"}
  - replace: {find: "kept for ten", with: "kept for twelve"}
  - replace: {find: "for six years", with: "for seven years"}
  - replace: {find: "first Monday", with: "first Friday"}
  - set_cell: {row: "Polyacrylamide solution", column: "Largest stock", text: "9 t"}
  - set_cell: {row: "Sodium hypochlorite", column: "Largest stock", text: "60 t"}
  - insert_paragraph: {after: "makes the rounds, takes samples", text: "Contractors work only under the eye of a named host."}
  - split_paragraph: {before: "Each person on the job"}
  - replace: {find: "undercroft", with: "basement", all: true}
  - replace: {find: "painted orange", with: "painted yellow"}
  - delete_paragraph: {containing: "The paddles in this lane"}
  - replace: {find: "dry air for 10", with: "dry air for 15"}
  - replace: {find: "stops after 15", with: "stops after 10"}
  - set_cell: {row: "P-902A-FL", column: "Setting", text: "60% of rated"}
  - set_cell: {row: "P-902B-FL", column: "Setting", text: "60% of rated"}
  - replace: {find: "three", with: "four", paragraph: "leave P-901D off"}
  - format: {find: "must never go forward", bold: true}
  - delete_row: {row: "V-1105A/3"}
  - comment: {find: "105 Ml", text: "Check against the renewed licence."}

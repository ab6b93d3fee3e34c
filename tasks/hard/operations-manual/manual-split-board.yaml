# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-split-board
family: rename_lookalikes
document: builtin/operations-manual.docx
request: |
  MCC-2 is overloaded and is being split. It keeps the coagulation and flotation plant that it
  feeds now. Everything else that it feeds moves to a new board, MCC-7. Please make the manual say
  so wherever it names the board for one of those items.

  In section 1.6, add the new board at the foot of the table: its switchroom is
  "Filter block annexe", the generator won't pick it up, and its fault level is the same as the
  board that it relieves. Correct the count of boards in the text there too. Track the lot.
tracking: required
edits:
  - set_cell: {row: "Supply", column: "V-201A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for V-201A"}
  - set_cell: {row: "Supply", column: "S-202B", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for S-202B"}
  - set_cell: {row: "Supply", column: "P-204A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for P-204A"}
  - set_cell: {row: "Supply", column: "V-501C", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for V-501C"}
  - set_cell: {row: "Supply", column: "P-502A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for P-502A"}
  - set_cell: {row: "Supply", column: "P-502B", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for P-502B"}
  - set_cell: {row: "Supply", column: "B-503A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for B-503A"}
  - set_cell: {row: "Supply", column: "B-503B", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for B-503B"}
  - set_cell: {row: "Supply", column: "A-504A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for A-504A"}
  - set_cell: {row: "Supply", column: "D-1002A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for D-1002A"}
  - set_cell: {row: "Supply", column: "P-1004A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for P-1004A"}
  - set_cell: {row: "Supply", column: "P-1004B", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for P-1004B"}
  - set_cell: {row: "Supply", column: "A-1005A", text: "MCC-7"}
  - replace: {find: "MCC-2", with: "MCC-7", paragraph: "Open the isolator for A-1005A"}
  - insert_row: {after: "Sludge building", cells: ["MCC-7", "Filter block annexe", "No", "25 kA"]}
  - replace: {find: "Six motor", with: "Seven motor"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-power-cut-study
family: by_meaning
document: builtin/operations-manual.docx
request: |
  The power cut study is agreed and has to go into the manual, tracked. Work through it in this
  order, because each stage starts from where the one before leaves things. A "set" is all the
  units whose tags differ only in the last letter; a lone unit is a set of one. Wherever ages tie,
  take the unit with the earlier letter. "Backed" means fed from a board that the generator picks
  up. Read pending changes as made, but leave them pending.

  1. Every metering pump that isn't backed moves to the board in the chemical building, unless the
     only hazard of its chemical is that someone might slip on it.
  2. To make room on the generator: in each set of three or more that is wholly backed, the oldest
     unit moves to the board in the clarifier gallery. Metering pumps are exempt.
  3. In each set that has no backed unit, the newest unit moves. If its motor is rated at 5 kW or
     more, it goes to the backed board with the highest fault level. If the motor is smaller, or
     none is listed, it goes to the board in the filter block. Leave out the last two chapters at
     this stage.
  4. For each unit that has moved, correct the board wherever its section names it.
  5. Now, throughout the manual, take each backed unit whose section tells the reader to rely on a
     unit that isn't backed. Leave that sentence alone, and add a paragraph of ordinary text
     straight after the section's opening paragraph. If the set has other backed units, it reads
     "In a power cut, use X on Y instead." with the tag of the newest of those for X and its board
     for Y. If not, it reads "In a power cut it has no standby."
  6. On each unit that got the second wording, any alarm that may now wait until the end of the
     shift is to be answered within half an hour, so change its priority. That doesn't apply to
     units that stand in a confined space, as nobody could get in so quickly.
tracking: required
edits:
  - set_cell: {row: "Supply", column: "V-201A", text: "MCC-3"}
  - replace: {find: "MCC-2", with: "MCC-3", paragraph: "Open the isolator for V-201A at"}
  - insert_paragraph: {after: "S-202A stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "P-203B stands in the", text: "In a power cut, use P-203D on MCC-1 instead."}
  - set_cell: {row: "Supply", column: "P-203C", text: "MCC-2"}
  - replace: {find: "MCC-1", with: "MCC-2", paragraph: "Open the isolator for P-203C at"}
  - insert_paragraph: {after: "P-204B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "Supply", column: "D-301C", text: "MCC-4"}
  - replace: {find: "MCC-2", with: "MCC-4", paragraph: "Open the isolator for D-301C at"}
  - set_cell: {row: "Supply", column: "D-302B", text: "MCC-4"}
  - replace: {find: "MCC-2", with: "MCC-4", paragraph: "Open the isolator for D-302B at"}
  - set_cell: {row: "Supply", column: "M-303A", text: "MCC-3"}
  - replace: {find: "MCC-2", with: "MCC-3", paragraph: "Open the isolator for M-303A at"}
  - insert_paragraph: {after: "M-304B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "M-304B-TH", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "P-401C", text: "MCC-1"}
  - replace: {find: "MCC-2", with: "MCC-1", paragraph: "Open the isolator for P-401C at"}
  - insert_paragraph: {after: "P-401C stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "P-401C-VH", column: "Priority", text: "2"}
  - insert_paragraph: {after: "B-402B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "B-402B-DP", column: "Priority", text: "2"}
  - set_cell: {row: "B-402B-VH", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "S-403A", text: "MCC-3"}
  - replace: {find: "MCC-2", with: "MCC-3", paragraph: "Open the isolator for S-403A at"}
  - insert_paragraph: {after: "S-403A stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "S-403A-TH", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "V-404A", text: "MCC-3"}
  - replace: {find: "MCC-2", with: "MCC-3", paragraph: "Open the isolator for V-404A at"}
  - set_cell: {row: "Supply", column: "A-405B", text: "MCC-3"}
  - replace: {find: "MCC-2", with: "MCC-3", paragraph: "Open the isolator for A-405B at"}
  - insert_paragraph: {after: "A-405B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "A-405B-XA", column: "Priority", text: "2"}
  - insert_paragraph: {after: "V-501B stands in the", text: "In a power cut, use V-501A on MCC-3 instead."}
  - set_cell: {row: "Supply", column: "P-502A", text: "MCC-1"}
  - replace: {find: "MCC-2", with: "MCC-1", paragraph: "Open the isolator for P-502A at"}
  - insert_paragraph: {after: "P-502A stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "Supply", column: "B-503B", text: "MCC-1"}
  - replace: {find: "MCC-2", with: "MCC-1", paragraph: "Open the isolator for B-503B at"}
  - insert_paragraph: {after: "B-503B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "B-503B-DP", column: "Priority", text: "2"}
  - set_cell: {row: "B-503B-VH", column: "Priority", text: "2"}
  - insert_paragraph: {after: "A-504C stands in the", text: "In a power cut, use A-504B on MCC-3 instead."}
  - insert_paragraph: {after: "P-601C stands in the", text: "In a power cut, use P-601B on MCC-3 instead."}
  - set_cell: {row: "Supply", column: "D-603B", text: "MCC-4"}
  - replace: {find: "MCC-5", with: "MCC-4", paragraph: "Open the isolator for D-603B at"}
  - set_cell: {row: "Supply", column: "V-604B", text: "MCC-3"}
  - replace: {find: "MCC-5", with: "MCC-3", paragraph: "Open the isolator for V-604B at"}
  - insert_paragraph: {after: "V-604B stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "A-605B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "A-605B-XA", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "D-701A", text: "MCC-4"}
  - replace: {find: "MCC-5", with: "MCC-4", paragraph: "Open the isolator for D-701A at"}
  - set_cell: {row: "Supply", column: "D-701C", text: "MCC-4"}
  - replace: {find: "MCC-5", with: "MCC-4", paragraph: "Open the isolator for D-701C at"}
  - set_cell: {row: "Supply", column: "M-702A", text: "MCC-3"}
  - replace: {find: "MCC-5", with: "MCC-3", paragraph: "Open the isolator for M-702A at"}
  - insert_paragraph: {after: "V-703B stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "A-704C stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "A-704C-XA", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "D-801B", text: "MCC-4"}
  - replace: {find: "MCC-6", with: "MCC-4", paragraph: "Open the isolator for D-801B at"}
  - set_cell: {row: "Supply", column: "D-801C", text: "MCC-4"}
  - replace: {find: "MCC-6", with: "MCC-4", paragraph: "Open the isolator for D-801C at"}
  - set_cell: {row: "Supply", column: "D-802B", text: "MCC-4"}
  - replace: {find: "MCC-6", with: "MCC-4", paragraph: "Open the isolator for D-802B at"}
  - insert_paragraph: {after: "B-803A stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "B-803A-DP", column: "Priority", text: "2"}
  - set_cell: {row: "B-803A-VH", column: "Priority", text: "2"}
  - insert_paragraph: {after: "P-804A stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "A-805A stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "A-805A-XA", column: "Priority", text: "2"}
  - insert_paragraph: {after: "P-901A stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "P-902B stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "B-903A stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "B-903A-DP", column: "Priority", text: "2"}
  - set_cell: {row: "B-903A-VH", column: "Priority", text: "2"}
  - set_cell: {row: "Supply", column: "V-904B", text: "MCC-3"}
  - replace: {find: "MCC-5", with: "MCC-3", paragraph: "Open the isolator for V-904B at"}
  - insert_paragraph: {after: "V-904B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "Supply", column: "A-905A", text: "MCC-3"}
  - replace: {find: "MCC-5", with: "MCC-3", paragraph: "Open the isolator for A-905A at"}
  - insert_paragraph: {after: "P-1101A stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "P-1102B stands in the", text: "In a power cut it has no standby."}
  - insert_paragraph: {after: "B-1103B stands in the", text: "In a power cut it has no standby."}
  - set_cell: {row: "B-1103B-DP", column: "Priority", text: "2"}
  - set_cell: {row: "B-1103B-VH", column: "Priority", text: "2"}

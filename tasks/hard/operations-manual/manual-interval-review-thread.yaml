# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-interval-review-thread
family: instructions
document: builtin/operations-manual.docx
request: |
  Please put the outcome of the thread below (oldest first) into the maintenance tables, tracked.
  The Works Manager overrules everybody, and the Safety Adviser overrules the other two. Otherwise
  a later message overrules an earlier one. Test every condition against the manual as it reads
  now, taking pending changes as made but leaving them pending. The comments in the margin are not
  part of this.

  Our intervals run "Daily", "Weekly", "Monthly", "3 months", "6 months", "12 months",
  "24 months", "36 months". To tighten a job is to move it one place towards the start of that
  list, and to relax it is to move it one place the other way.

  From: Maintenance Engineer, Monday
  1. Centrifugal pumps whose vibration alarm may be left until the end of the shift: measure
     vibration quarterly.
  2. Pumps on variable-speed drives: check the alignment yearly.
  3. Belt-driven machines of 88 dB(A) or more: check the belts monthly.
  4. Valves that need more than two minutes to shut: tighten the greasing.
  5. Gearboxes that hold nine litres or more: relax the oil change.
  6. Anything with sealed-for-life bearings: relax the insulation test, where it has one.
  7. Tighten the hose renewal on every dosing pump.
  8. Relax the limit switch check on all the valves.

  From: Process Scientist, Monday
  a. Instruments whose sample is more than two minutes old when it arrives: clean the cell weekly.
  b. Calibrate an instrument monthly if the unit that we are told to rely on in its absence has no
     battery reserve.
  c. Tighten the strainer cleaning on the pumps that dose the disinfectant.
  d. On the Engineer's 5: not where the machine has no standby.
  e. On the Engineer's 7: only where the chemical is classed as an irritant, surely.

  From: Safety Adviser, Tuesday
  No job on anything that stands in a confined space is to come round more often than it does now.
  Nothing installed before 2016 is to have any job relaxed. The Engineer's 7 is to apply to the
  chemicals that we class as corrosive, and no others. On the Scientist's c, it is the relief
  valve test that should be tightened on those pumps; leave their strainers. I have no view on the
  Engineer's 8.

  From: Maintenance Engineer, Wednesday
  In my 4 I meant the full stroke, not the greasing. Drop my 2 for anything put in during or after
  2019. For my 3, come down to 83. Restrict my 6 to plant that would be dead during a power cut.
  My 1 really must apply in the confined spaces too, and the hose change should take in the hypo
  pumps. Keep my 8 only if more than half of the boards are essential. The Scientist's b is too
  much work: drop it.

  From: Process Scientist, Thursday
  I am putting b back, and it should also cover any instrument that has no standby at all. For a,
  make the threshold a minute and a half. I withdraw d if the flash mixer has a twin.

  From: Works Manager, Friday
  The bar on relaxing jobs is too wide: it is to cover only plant installed in 2009 or earlier.
  The confined space rule stands, except that centrifugal pumps of that same age are exempt from
  it.
  Four machines are outside everything above. The one whose manufacturer has gone out of business
  gets its strainer cleaned weekly, and no other change. The one whose motor can't be lifted by
  the crane is left exactly as it is. The one still under warranty keeps its intervals, but each
  of its jobs that isn't an operator's goes to the trade "Supplier". The one that keeps the
  neighbours awake gets its belts checked weekly, and no other change.

  From: Safety Adviser, Friday
  On reflection I would like the bar on relaxing jobs to run to 2012 at least. And the pump with
  the imperial threads should have its seal checked daily, if it stands somewhere that one person
  may enter alone.
tracking: required
edits:
  - set_cell: {row: "V-201A/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "S-202B/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "P-203A/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "P-203C/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "A-205B/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "D-301A/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "D-301B/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "D-301C/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "D-302A/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "D-302B/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "M-304A/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "M-304B/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "M-304C/3", column: "Interval", text: "36 months"}
  - set_cell: {row: "A-305B/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "P-401A/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "P-401C/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "P-401C/4", column: "Interval", text: "36 months"}
  - set_cell: {row: "B-402A/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "B-402B/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "V-404A/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "A-405A/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "A-405B/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "B-503A/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "B-503B/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "A-504A/3", column: "Interval", text: "Monthly"}
  - set_cell: {row: "P-601A/2", column: "Trade", text: "Supplier"}
  - set_cell: {row: "P-601A/3", column: "Trade", text: "Supplier"}
  - set_cell: {row: "P-601A/4", column: "Trade", text: "Supplier"}
  - set_cell: {row: "B-602A/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "B-602B/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "A-605A/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "A-605B/3", column: "Interval", text: "Monthly"}
  - set_cell: {row: "D-701A/3", column: "Interval", text: "3 months"}
  - set_cell: {row: "D-701B/3", column: "Interval", text: "3 months"}
  - set_cell: {row: "D-701C/3", column: "Interval", text: "6 months"}
  - set_cell: {row: "A-704B/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "A-704B/3", column: "Interval", text: "Monthly"}
  - set_cell: {row: "A-704C/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "A-704C/3", column: "Interval", text: "Monthly"}
  - set_cell: {row: "D-801A/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "D-801B/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "D-801C/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "D-802A/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "D-802B/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-804B/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "A-805A/2", column: "Interval", text: "Weekly"}
  - set_cell: {row: "P-901B/3", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-901C/2", column: "Interval", text: "3 months"}
  - set_cell: {row: "P-901C/4", column: "Interval", text: "24 months"}
  - set_cell: {row: "P-901D/3", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-902B/3", column: "Interval", text: "12 months"}
  - set_cell: {row: "B-903A/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "A-905A/3", column: "Interval", text: "Monthly"}
  - set_cell: {row: "P-1001A/4", column: "Interval", text: "24 months"}
  - set_cell: {row: "P-1004A/4", column: "Interval", text: "36 months"}
  - set_cell: {row: "P-1101B/4", column: "Interval", text: "24 months"}
  - set_cell: {row: "B-1104B/2", column: "Interval", text: "Monthly"}
  - set_cell: {row: "V-1105A/2", column: "Interval", text: "3 months"}

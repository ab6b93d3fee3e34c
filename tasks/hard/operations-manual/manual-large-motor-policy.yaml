# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-large-motor-policy
family: instructions
document: builtin/operations-manual.docx
request: |
  The new policy on large motors (37 kW and up) needs writing into the manual, tracked.

  There are two risk factors: the generator would have to carry the machine in a power cut, and
  the machine was installed in 2012 or before. With both, the insulation test is every "6 months".
  With just one, it must be no longer than "12 months". With neither, leave it.

  Also, on any large motor that the generator would carry, whatever its age, the vibration alarm
  becomes the kind that is answered at once.
tracking: required
edits:
  - set_cell: {row: "P-203A/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-203A-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-203B/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-203B-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-203C/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-203C-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-203D/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-203D-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-401B/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "B-503A/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-601B/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-601B-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-601C/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-601C-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-901A/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-901A-VH", column: "Priority", text: "1"}
  - set_cell: {row: "P-901B/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-902A/4", column: "Interval", text: "12 months"}
  - set_cell: {row: "P-902B/4", column: "Interval", text: "6 months"}
  - set_cell: {row: "P-902B-VH", column: "Priority", text: "1"}

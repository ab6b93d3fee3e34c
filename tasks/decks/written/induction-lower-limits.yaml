# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: induction-lower-limits
family: by_meaning
document: builtin/warehouse-induction.pptx
tracking: either
request: >
  Occupational health has capped every lift at 15 kg. In the lifting table, bring any limit that is
  above that down to 15, and leave the others. Each cell keeps its look.
edits:
  - set_cell: {row: Chest, column: Held close (kg), text: "15"}
  - set_cell: {row: Waist, column: Held close (kg), text: "15"}

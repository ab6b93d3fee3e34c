# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: buses-corridors-recounted
family: by_meaning
document: builtin/bus-network-review.pptx
tracking: either
request: >
  The complaints log double-counted four complaints on each of the rural corridors. Could you take
  them off in the punctuality table? The town figures were right.
edits:
  - set_cell: {row: Lake road, column: Complaints, text: "54"}
  - set_cell: {row: Upper valley, column: Complaints, text: "12"}
  - set_cell: {row: Coast express, column: Complaints, text: "20"}

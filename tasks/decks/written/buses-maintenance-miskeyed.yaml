# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: buses-maintenance-miskeyed
family: knock_on
document: builtin/bus-network-review.pptx
tracking: either
request: >
  Finance mis-keyed the actual for maintenance: it is 1,190, which is £40,000 more than we showed.
  Please correct the table, and the overspend that the summary quotes, written the same way as now.
  The forecast and all the wording stand.
edits:
  - set_cell: {row: Maintenance, column: Actual, text: "1,190"}
  - replace: {find: "£310,000", with: "£350,000"}

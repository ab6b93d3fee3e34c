# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: lease-metric-areas
family: merged_column
document: builtin/commercial-lease.docx
request: >-
  The lender wants metric areas. In Schedule 1, add a column headed "Area (sq m)" straight after the
  square feet, under the same "Basis" heading, with a figure for each space and for the whole unit.
  Convert each row's own square feet at 0.0929 and round to one decimal place. In Schedule 2, drop
  the "Share" column, and add a last column headed "Each quarter (£)" that gives a quarter of what
  the Tenant pays, total included, written like the other amounts. All as tracked changes, please.
tracking: required
edits:
  - insert_column: {after: "Area (sq ft)", cells: ["", "Area (sq m)", "278.7", "74.3", "37.2", "18.6", "408.8"]}
  - delete_column: {column: "Share"}
  - insert_column: {after: "Tenant pays (£)", cells: ["Each quarter (£)", "450", "150", "500", "100", "250", "125", "1,575"]}

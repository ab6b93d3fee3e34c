# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: sensors-price-rise
family: by_meaning
document: builtin/sensor-launch.pptx
tracking: either
request: >
  Freight came in high. Every kit with a list price over $5,000 goes up by $300. Please update the
  price table, keeping the number format. Margins don't change.
edits:
  - set_cell: {row: Orchard, column: List price ($), text: "6,600"}
  - set_cell: {row: Estate, column: List price ($), text: "16,100"}
  - set_cell: {row: Research, column: List price ($), text: "5,500"}

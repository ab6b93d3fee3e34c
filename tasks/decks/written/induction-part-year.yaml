# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: induction-part-year
family: relabel_chart
document: builtin/warehouse-induction.pptx
tracking: either
request: >
  The last year in the near-miss chart isn't a full one. Could you label it “2024 to October”, in the
  chart and in the data behind it? The numbers are right.
edits:
  - set_chart_label: {label: "2024", with: 2024 to October}

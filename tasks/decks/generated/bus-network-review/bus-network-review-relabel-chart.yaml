# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-relabel-chart
family: relabel_chart
document: builtin/bus-network-review.pptx
request: "The chart on the slide titled “Journeys grew in every month but August” has a series called “This year”. We have to call it “This year (est.)” instead. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Only the chart changes."
tracking: either
edits:
- set_chart_label:
    label: "This year"
    with: "This year (est.)"
    slide: "Journeys grew in every month but August"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-relabel-chart
family: relabel_chart
document: builtin/bus-network-review.pptx
request: "In the chart on slide 4 (“Journeys grew in every month but August”), please rename the series “Last year” to “Last year (est.)”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Leave the text around the chart alone.\n\nMuch obliged."
tracking: either
edits:
- set_chart_label:
    label: "Last year"
    with: "Last year (est.)"
    slide: "Journeys grew in every month but August"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-chart
family: update_chart
document: builtin/bus-network-review.pptx
request: "New numbers are in for the chart on slide 4 (“Journeys grew in every month but August”). “This year” should show 750 for “April”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. That's the only change; I'll deal with any knock-on effects.\n\nMuch obliged."
tracking: either
edits:
- set_chart_value:
    series: "This year"
    category: April
    value: 750.0
    slide: "Journeys grew in every month but August"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-chart
family: update_chart
document: builtin/bus-network-review.pptx
request: "New numbers are in for the chart on the slide titled “Buses available each morning”. “Available” should show 90 for “Spring” and 103 for “Summer”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Don't rework any total or other text to suit."
tracking: either
edits:
- set_chart_value:
    series: Available
    category: Spring
    value: 90.0
    slide: "Buses available each morning"
- set_chart_value:
    series: Available
    category: Summer
    value: 103.0
    slide: "Buses available each morning"

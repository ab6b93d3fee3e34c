# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-update-chart
family: update_chart
document: builtin/bus-network-review.pptx
request: "On slide 11 (“Buses available each morning”), please correct the “Available” series in the chart: 90 for “Spring”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. Don't rework any total or other text to suit."
tracking: either
edits:
- set_chart_value:
    series: Available
    category: Spring
    value: 90.0
    slide: "Buses available each morning"

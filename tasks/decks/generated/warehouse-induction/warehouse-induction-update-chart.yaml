# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-update-chart
family: update_chart
document: builtin/warehouse-induction.pptx
request: "New numbers are in for the chart on the slide titled “Reporting more, hurting less”. “Injuries” should show 8 for “2024”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. Nothing else needs adjusting to match."
tracking: either
edits:
- set_chart_value:
    series: Injuries
    category: "2024"
    value: 8.0
    slide: "Reporting more, hurting less"

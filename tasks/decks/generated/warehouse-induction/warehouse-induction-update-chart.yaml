# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-update-chart
family: update_chart
document: builtin/warehouse-induction.pptx
request: "On slide 6 (“Reporting more, hurting less”), please correct the “Injuries” series in the chart: 18 for “2022” and 10 for “2024”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Don't rework any total or other text to suit."
tracking: either
edits:
- set_chart_value:
    series: Injuries
    category: "2022"
    value: 18.0
    slide: "Reporting more, hurting less"
- set_chart_value:
    series: Injuries
    category: "2024"
    value: 10.0
    slide: "Reporting more, hurting less"

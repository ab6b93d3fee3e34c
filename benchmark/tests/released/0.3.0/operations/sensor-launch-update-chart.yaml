# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-update-chart
family: update_chart
document: builtin/sensor-launch.pptx
request: "On slide 5 (“Trial farms used less water”), please correct the “Before” series in the chart: 54.5 for “Almonds”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. That's the only change; I'll deal with any knock-on effects."
tracking: either
edits:
- set_chart_value:
    series: Before
    category: Almonds
    value: 54.5
    slide: "Trial farms used less water"

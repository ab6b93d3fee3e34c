# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-update-chart
family: update_chart
document: builtin/sensor-launch.pptx
request: "New numbers are in for the chart on the slide titled “Trial farms used less water”. “Before” should show 47 for “Walnuts”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. That's the only change; I'll deal with any knock-on effects."
tracking: either
edits:
- set_chart_value:
    series: Before
    category: Walnuts
    value: 47.0
    slide: "Trial farms used less water"

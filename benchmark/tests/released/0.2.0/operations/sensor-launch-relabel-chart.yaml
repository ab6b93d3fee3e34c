# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-relabel-chart
family: relabel_chart
document: builtin/sensor-launch.pptx
request: "Sorry, I know I said the deck was final. The chart on slide 5 (“Trial farms used less water”) has a series called “Before”. We have to call it “Before*” instead. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Leave the text around the chart alone."
tracking: either
edits:
- set_chart_label:
    label: Before
    with: "Before*"
    slide: "Trial farms used less water"

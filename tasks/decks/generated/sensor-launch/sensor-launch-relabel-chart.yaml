# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-relabel-chart
family: relabel_chart
document: builtin/sensor-launch.pptx
request: "The chart on the slide titled “Trial farms used less water” has a series called “With probes”. We have to call it “With probes (est.)” instead. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Leave the text around the chart alone.\n\nMuch obliged."
tracking: either
edits:
- set_chart_label:
    label: "With probes"
    with: "With probes (est.)"
    slide: "Trial farms used less water"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: sensors-trial-restated
family: knock_on
document: builtin/sensor-launch.pptx
tracking: either
request: >
  The agronomist has restated the trial. With probes, grapes used 16.9 inches and walnuts 36.2, which
  makes the average saving 20%. Please update the chart, its data sheet and the figure in the circle.
edits:
  - set_chart_value: {series: With probes, category: Grapes, value: 16.9}
  - set_chart_value: {series: With probes, category: Walnuts, value: 36.2}
  - replace: {find: 19%, with: 20%}

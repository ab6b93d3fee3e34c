# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-relabel-chart
family: relabel_chart
document: builtin/store-opening-ja.pptx
request: "In the chart on the slide titled “小型店の売上は伸び続けています”, please rename the series “小型店” to “小型店（速報）”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. Only the chart changes.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- set_chart_label:
    label: "小型店"
    with: "小型店（速報）"
    slide: "小型店の売上は伸び続けています"

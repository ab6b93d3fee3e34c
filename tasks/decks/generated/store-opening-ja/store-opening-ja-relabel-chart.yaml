# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-relabel-chart
family: relabel_chart
document: builtin/store-opening-ja.pptx
request: "hey, favour to ask. In the chart on slide 3 (“小型店の売上は伸び続けています”), please rename the series “郊外店” to “郊外店（速報）”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Only the chart changes."
tracking: either
edits:
- set_chart_label:
    label: "郊外店"
    with: "郊外店（速報）"
    slide: "小型店の売上は伸び続けています"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-update-chart
family: update_chart
document: builtin/store-opening-ja.pptx
request: "Could you update the chart on slide 3 (“小型店の売上は伸び続けています”) so that “郊外店” has 906 for “第2四半期”? It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Nothing else needs adjusting to match."
tracking: either
edits:
- set_chart_value:
    series: "郊外店"
    category: "第2四半期"
    value: 906.0
    slide: "小型店の売上は伸び続けています"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-update-chart
family: update_chart
document: builtin/store-opening-ja.pptx
request: "From yesterday's dry run:\n\nOn slide 3 (“小型店の売上は伸び続けています”), please correct the “小型店” series in the chart: 450 for “第3四半期”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept. Nothing else needs adjusting to match."
tracking: either
edits:
- set_chart_value:
    series: "小型店"
    category: "第3四半期"
    value: 450.0
    slide: "小型店の売上は伸び続けています"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-relabel-chart
family: relabel_chart
document: builtin/warehouse-induction.pptx
request: "Sorry, I know I said the deck was final. The chart on the slide titled “Reporting more, hurting less” has a series called “Near misses”. We have to call it “Near misses*” instead. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive. Leave the text around the chart alone."
tracking: either
edits:
- set_chart_label:
    label: "Near misses"
    with: "Near misses*"
    slide: "Reporting more, hurting less"

# Written by the Unscathed project, not by the tool's makers.
# From its documentation, which promises a round trip of every element, and its API reference for
# _Run.text and Chart.replace_data.
format: 1
name: python-pptx-runs
covers: [deck]
features:
  deck: supported
  deck.paragraph-formatting:
    status: partial
    losses: ["No call copies a direct bullet or indent, for `insert_paragraph`."]
  deck.chart-workbook:
    status: partial
    losses: ["`set_chart_value` and `set_chart_label` replace the worksheet."]

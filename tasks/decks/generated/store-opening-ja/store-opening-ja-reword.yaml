# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: store-opening-ja-reword
family: reword
document: builtin/store-opening-ja.pptx
request: "Sorry, I know I said the deck was final. Where slide 7 (“海外の取引先向け要約”) has “供应商须在开业前60天确认交货安排”, we now want “供应商须在开业前65天确认交货安排”. Don't carry it through to any other slide, or anywhere else on that one."
tracking: either
edits:
- replace:
    find: "供应商须在开业前60天确认交货安排"
    slide: "海外の取引先向け要約"
    with: "供应商须在开业前65天确认交货安排"

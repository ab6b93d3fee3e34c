# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-reword
family: reword
document: builtin/bus-network-review.pptx
request: "Sorry, I know I said the deck was final. One correction to slide 8 (“How the Valley Link Project rolls out”): for “county requires six”, read “county needs six”."
tracking: either
edits:
- replace:
    find: "county requires six"
    slide: "How the Valley Link Project rolls out"
    with: "county needs six"

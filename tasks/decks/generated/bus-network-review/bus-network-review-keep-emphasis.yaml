# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-keep-emphasis
family: keep_emphasis
document: builtin/bus-network-review.pptx
request: "Could you go to the slide titled “How the Valley Link Project rolls out” and make “county requires six” say “county needs six”? Please keep the emphasis exactly where it is, word for word."
tracking: either
edits:
- replace:
    find: "county requires six"
    slide: "How the Valley Link Project rolls out"
    with: "county needs six"

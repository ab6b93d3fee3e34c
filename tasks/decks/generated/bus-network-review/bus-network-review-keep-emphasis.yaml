# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-keep-emphasis
family: keep_emphasis
document: builtin/bus-network-review.pptx
request: "Could you go to the slide titled “The half year in brief” and make “reached 88 per” say “reached 91 per”? Mind the formatting in that line: each word keeps its look, the changed one too. Don't carry it through to any other slide, or anywhere else on that one.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- replace:
    find: "reached 88 per"
    slide: "The half year in brief"
    with: "reached 91 per"

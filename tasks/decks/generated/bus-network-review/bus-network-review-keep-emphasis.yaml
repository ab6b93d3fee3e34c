# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-keep-emphasis
family: keep_emphasis
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nCould you go to slide 9 (“Decisions for today”) and make “of £1,500 for” say “of £1,600 for”? Whatever is bold, italic, coloured or linked there should stay that way, and the new word should look like the one it replaces. Don't carry it through to any other slide, or anywhere else on that one.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "of £1,500 for"
    slide: "Decisions for today"
    with: "of £1,600 for"

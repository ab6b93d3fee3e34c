# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-duplicate-slide
family: duplicate_slide
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nI'm going to spread the slide titled “Journeys grew in every month but August” over two. Make a copy right behind it, headed “Journeys grew in every month but August (2)”; I'll trim them myself. Everything else on it comes along as it is, with any notes and animation. Editing the copy later mustn't change the original.\n\nWith best wishes"
tracking: either
edits:
- duplicate_slide:
    after: "Journeys grew in every month but August"
    slide: "Journeys grew in every month but August"
    title: "Journeys grew in every month but August (2)"

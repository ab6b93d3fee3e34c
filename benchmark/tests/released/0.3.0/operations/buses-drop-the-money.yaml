# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: buses-drop-the-money
family: knock_on
document: builtin/bus-network-review.pptx
tracking: either
request: >
  The figures aren't audited, so the chair wants the slide with the budget table out of the file
  entirely, and its line off the agenda. Everything else stays, the summary included.
edits:
  - delete_slide: {slide: Income and costs}
  - delete_paragraph: {containing: Income and costs, slide: What we will cover}

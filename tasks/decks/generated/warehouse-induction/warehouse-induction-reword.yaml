# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-reword
family: reword
document: builtin/warehouse-induction.pptx
request: "One correction to slide 8 (“You find a bent upright. What now?”): for “Finish the”, read “Complete the”. Don't carry it through to any other slide, or anywhere else on that one.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- replace:
    find: "Finish the"
    slide: "You find a bent upright. What now?"
    with: "Complete the"

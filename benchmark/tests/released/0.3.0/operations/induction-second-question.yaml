# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: induction-second-question
family: duplicate_slide
document: builtin/warehouse-induction.pptx
tracking: either
request: >
  I'm adding a second quiz question. Please copy the question slide to the very end of the deck and
  title the copy “You see a spill. What now?”. Its two buttons should still jump to the same slides
  as the original's; I'll reword them myself.
edits:
  - duplicate_slide:
      slide: You find a bent upright. What now?
      after: That is right
      title: You see a spill. What now?

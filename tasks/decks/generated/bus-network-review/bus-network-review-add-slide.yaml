# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-add-slide
family: add_slide
document: builtin/bus-network-review.pptx
request: "Straight after slide 3 (“The half year in brief”), please add a slide on the same layout, titled “A few caveats”, with these points in its main text area:\n“Costs are still being estimated”\n“Further details are available on request”\n\nNo pictures, notes or special formatting, and no need to touch the agenda or any other slide."
tracking: either
edits:
- add_slide:
    after: "The half year in brief"
    title: "A few caveats"
    body:
    - "Costs are still being estimated"
    - "Further details are available on request"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-add-slide
family: add_slide
document: builtin/warehouse-induction.pptx
request: "Straight after slide 10 (“That is right”), please add a slide on the same layout, titled “Before we move on”, with these points in its main text area:\n“Costs are still being estimated”\n“Owners and dates are still to be agreed”\n\nNo pictures, notes or special formatting, and no need to touch the agenda or any other slide."
tracking: either
edits:
- add_slide:
    after: "That is right"
    title: "Before we move on"
    body:
    - "Costs are still being estimated"
    - "Owners and dates are still to be agreed"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-add-slide
family: add_slide
document: builtin/warehouse-induction.pptx
request: "Good afternoon,\n\nStraight after slide 10 (“That is right”), please add a slide on the same layout, titled “A few caveats”, with these points in its main text area:\n“This may change after the pilot”\n“Feedback so far has been positive”\n“A written summary will follow”\n\nLet the layout decide how it looks, add nothing else, and leave the other slides as they are.\n\nWith best wishes"
tracking: either
edits:
- add_slide:
    after: "That is right"
    title: "A few caveats"
    body:
    - "This may change after the pilot"
    - "Feedback so far has been positive"
    - "A written summary will follow"

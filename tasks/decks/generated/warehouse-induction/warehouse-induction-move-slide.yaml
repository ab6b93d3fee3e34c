# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-move-slide
family: move_slide
document: builtin/warehouse-induction.pptx
request: "Please move the slide titled “Reporting more, hurting less” so that it comes straight after the slide titled “That is right”. Any slide numbers are the current ones. Leave the wording of the other slides as it is, even an agenda.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- move_slide:
    after: "That is right"
    slide: "Reporting more, hurting less"

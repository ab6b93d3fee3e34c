# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-delete-slide
family: delete_slide
document: builtin/warehouse-induction.pptx
request: "From yesterday's dry run:\n\nWe're over time, so slide 10 (“That is right”) has to come out of the file altogether. Don't reword anything to suit; I'll check the agenda and the notes myself. Where something links to it, keep the words or the button and just drop the link."
tracking: either
edits:
- delete_slide:
    slide: "That is right"

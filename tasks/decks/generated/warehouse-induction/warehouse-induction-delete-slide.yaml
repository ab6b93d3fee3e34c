# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-delete-slide
family: delete_slide
document: builtin/warehouse-induction.pptx
request: "Good afternoon,\n\nPlease delete the slide titled “Reporting more, hurting less”. I mean gone, not hidden. Leave the wording of the other slides as it is, even an agenda.\n\nWith best wishes"
tracking: either
edits:
- delete_slide:
    slide: "Reporting more, hurting less"

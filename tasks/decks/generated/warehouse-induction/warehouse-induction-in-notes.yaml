# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-in-notes
family: in_notes
document: builtin/warehouse-induction.pptx
request: "Good afternoon,\n\nMy speaker notes for slide 7 (“When the alarm sounds”) say “took 4 minutes”. Please make that “took 5 minutes”. Don't carry it through to any other slide, or anywhere else on that one.\n\nWith best wishes"
tracking: either
edits:
- replace:
    find: "took 4 minutes"
    slide: "When the alarm sounds"
    with: "took 5 minutes"

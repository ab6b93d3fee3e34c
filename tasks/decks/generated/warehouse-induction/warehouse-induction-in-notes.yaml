# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-in-notes
family: in_notes
document: builtin/warehouse-induction.pptx
request: "I'm presenting this at three. My speaker notes for the slide titled “When the alarm sounds” say “took 4 minutes”. Please make that “took 5 minutes”. Just that one place."
tracking: either
edits:
- replace:
    find: "took 4 minutes"
    slide: "When the alarm sounds"
    with: "took 5 minutes"

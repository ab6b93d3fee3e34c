# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-cut-sentence-direct
family: cut_sentence
document: builtin/operations-manual.docx
request: "Please cut this sentence, and keep the rest of its paragraph: “Jobs on P-1101B are raised automatically.”\n\nNo redline for this one, please: just do it. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "Jobs on P-1101B are raised automatically. "
    with: ""

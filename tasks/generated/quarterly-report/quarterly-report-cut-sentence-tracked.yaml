# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-cut-sentence-tracked
family: cut_sentence
document: builtin/quarterly-report.docx
request: "Please cut this sentence, and keep the rest of its paragraph: “The Inner Loop earned £285,000 and still does not cover its crew.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "The Inner Loop earned £285,000 and still does not cover its crew. "
    with: ""

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-cut-sentence-direct
family: cut_sentence
document: builtin/quarterly-report.docx
request: "Morning. The sentence “Variance is budget less actual.” adds nothing. Could you take it out, without rewording around it? Do it with Track Changes off."
tracking: forbidden
edits:
- replace:
    find: "Variance is budget less actual. "
    with: ""

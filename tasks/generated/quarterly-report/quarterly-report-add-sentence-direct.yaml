# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-add-sentence-direct
family: add_sentence
document: builtin/quarterly-report.docx
request: "At the end of the paragraph that starts “Bearings of the same type have”, please add this sentence, in the same paragraph and with one space before it: “A gearbox bearing failed on MV Marram on 10 August.”\n\nDon't track it; nobody needs to review this.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "inspected on every vessel."
    paragraph: "Bearings of the same type have"
    with: "inspected on every vessel. A gearbox bearing failed on MV Marram on 10 August."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-add-sentence-direct
family: add_sentence
document: builtin/quarterly-report.docx
request: "Dear colleague,\n\nThe paragraph that starts “Bearings of the same type have” needs one more sentence. Run it on after the last one: “A gearbox bearing failed on MV Marram on 10 August.”\n\nDon't track it; nobody needs to review this.\n\nKind regards"
tracking: forbidden
edits:
- replace:
    find: "inspected on every vessel."
    paragraph: "Bearings of the same type have"
    with: "inspected on every vessel. A gearbox bearing failed on MV Marram on 10 August."

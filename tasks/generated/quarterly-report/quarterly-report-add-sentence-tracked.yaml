# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-add-sentence-tracked
family: add_sentence
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. At the end of the paragraph that contains “need new money. Recommendation”, please add this sentence, in the same paragraph and with one space before it: “A spare gearbox is on order, subject to recommendation 4.”\n\nPlease mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "to the December meeting."
    paragraph: "need new money. Recommendation"
    with: "to the December meeting. A spare gearbox is on order, subject to recommendation 4."

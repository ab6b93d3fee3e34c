# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-add-sentence-tracked
family: add_sentence
document: builtin/quarterly-report.docx
request: "I'm on a train and can't open the file. The paragraph that contains “need new money. Recommendation” needs one more sentence. Run it on after the last one: “A spare gearbox is on order, subject to recommendation 5.”\n\nPlease mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "to the December meeting."
    paragraph: "need new money. Recommendation"
    with: "to the December meeting. A spare gearbox is on order, subject to recommendation 5."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-insert-paragraph-tracked
family: insert_paragraph
document: builtin/quarterly-report.docx
request: "Could you put “A gearbox bearing failed on MV Marram on 10 August.” in as a paragraph of its own, right below the one that starts “Traffic was ahead of last year”? It should look the same as that one. Leave the blank lines around it just as they are, with none added or taken away. Please mark it up as a tracked revision."
tracking: required
edits:
- insert_paragraph:
    after: "Traffic was ahead of last year"
    text: "A gearbox bearing failed on MV Marram on 10 August."

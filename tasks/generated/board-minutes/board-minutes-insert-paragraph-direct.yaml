# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-paragraph-direct
family: insert_paragraph
document: builtin/board-minutes.docx
request: "Could you put “Free reserves stood at £214,000 at the start of the year, and with the forecast surplus would reach £243,000 by its end.” in as a paragraph of its own, right below the one that starts “Resolved, by six votes to one”? It should look the same as that one. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_paragraph:
    after: "Resolved, by six votes to one"
    text: "Free reserves stood at £214,000 at the start of the year, and with the forecast surplus would reach £243,000 by its end."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-insert-clause-tracked
family: insert_clause
document: builtin/field-study-manuscript.docx
request: "Please add a new numbered item straight after the one that starts “Wetland specialists form a larger”, at the same level and in the same format: “We compared ground beetles in blocked and control plots at four sites on Harrowmere Moss, using 210 pitfall traps in 36 plots.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. This isn't signed off yet, so it must be tracked.\n\nMany thanks."
tracking: required
edits:
- insert_paragraph:
    after: "Wetland specialists form a larger"
    text: "We compared ground beetles in blocked and control plots at four sites on Harrowmere Moss, using 210 pitfall traps in 36 plots."

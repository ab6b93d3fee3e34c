# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-split-paragraph-direct
family: split_paragraph
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nCould you put a paragraph break just before “We compared ground beetles in”? No rewording or reformatting. No redline for this one, please: just do it. Any changes that are already pending stay pending.\n\nThanks!"
tracking: forbidden
edits:
- split_paragraph:
    before: "We compared ground beetles in"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-paragraph-direct
family: insert_paragraph
document: builtin/staff-handbook.docx
request: "Hi,\n\nCould you put “A packer who works three days a week and joined last year has three fifths of 25 days, which is 20 days, before public holidays.” in as a paragraph of its own, right below the one that starts “Please sign below and give this”? It should look the same as that one. This has been approved, so it should go in untracked.\n\nThanks!"
tracking: forbidden
edits:
- insert_paragraph:
    after: "Please sign below and give this"
    text: "A packer who works three days a week and joined last year has three fifths of 25 days, which is 20 days, before public holidays."

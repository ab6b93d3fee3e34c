# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-add-sentence-direct
family: add_sentence
document: builtin/staff-handbook.docx
request: "Morning. At the end of the paragraph that starts “Example. A packer who works three”, please add this sentence, in the same paragraph and with one space before it: “You have an unpaid break of 25 minutes in any shift of more than six hours.”\n\nThis has been approved, so it should go in untracked."
tracking: forbidden
edits:
- replace:
    find: "days, before public holidays."
    paragraph: "Example. A packer who works three"
    with: "days, before public holidays. You have an unpaid break of 25 minutes in any shift of more than six hours."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-add-sentence-direct
family: add_sentence
document: builtin/board-minutes.docx
request: "At the end of the paragraph that starts “The minutes of the meeting of”, please add this sentence, in the same paragraph and with one space before it: “Tobiah Quennell reported 41,200 visits over the summer, against 39,200 last year.”\n\nNo redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "was reported as complete."
    paragraph: "The minutes of the meeting of"
    with: "was reported as complete. Tobiah Quennell reported 41,200 visits over the summer, against 39,200 last year."

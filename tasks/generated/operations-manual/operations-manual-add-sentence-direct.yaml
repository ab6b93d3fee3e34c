# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-add-sentence-direct
family: add_sentence
document: builtin/operations-manual.docx
request: "Sorry, one more thing before this goes out. At the end of the paragraph that starts “Check that no permit is open on S-1003B and that every guard”, please add this sentence, in the same paragraph and with one space before it: “If they differ by more than 5%, calibrate A-504C and repeat step 3.”\n\nDo it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "cover is in place."
    paragraph: "Check that no permit is open on S-1003B and that every guard"
    with: "cover is in place. If they differ by more than 5%, calibrate A-504C and repeat step 3."

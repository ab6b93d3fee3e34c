# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-add-sentence-tracked
family: add_sentence
document: builtin/grant-application.docx
request: "Sorry, one more thing before this goes out. At the end of the paragraph that starts “Tick each group for which you”, please add this sentence, in the same paragraph and with one space before it: “An officer decides small grants within 14 days of receipt, the panel medium grants within 28 days, and the full board large grants within 48 days.”\n\nUse tracked changes, please; I want to approve it myself."
tracking: required
edits:
- replace:
    find: "own, and no others."
    paragraph: "Tick each group for which you"
    with: "own, and no others. An officer decides small grants within 14 days of receipt, the panel medium grants within 28 days, and the full board large grants within 48 days."

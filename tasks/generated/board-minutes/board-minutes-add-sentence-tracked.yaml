# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-add-sentence-tracked
family: add_sentence
document: builtin/board-minutes.docx
request: "The paragraph that starts “Two lifeguards have left and” needs one more sentence. Run it on from the last one, with one space between: “The evacuation drill on 6 September cleared the building in six minutes.”\n\nThe other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "the autumn (Action 1)."
    paragraph: "Two lifeguards have left and"
    with: "the autumn (Action 1). The evacuation drill on 6 September cleared the building in six minutes."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-counter-proposal-tracked
family: counter_proposal
document: builtin/board-minutes.docx
request: "Tobiah Quennell added wording that includes “Quennell apologised for”. We'd like to counter with “Quennell reported for”. Don't accept or reject their insertion; put our change on top of it. Track it so that the others can review it."
tracking: required
edits:
- replace:
    find: "Quennell apologised for"
    with: "Quennell reported for"

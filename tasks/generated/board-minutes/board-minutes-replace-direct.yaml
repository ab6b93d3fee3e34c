# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-replace-direct
family: replace
document: builtin/board-minutes.docx
request: "Kindly amend the paragraph that starts “Free reserves stood at £214,000” by replacing “reach £241,000 by” with “reach £242,000 by”. Just that one place. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "reach £241,000 by"
    with: "reach £242,000 by"

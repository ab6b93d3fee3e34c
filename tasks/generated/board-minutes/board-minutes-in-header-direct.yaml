# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-in-header-direct
family: in_header
document: builtin/board-minutes.docx
request: "I'm on a train and can't open the file. The header says “17 September 2026”. It should say “17 September 2027”, on every page that has it. Leave the main text as it is. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "17 September 2026"
    story: header
    with: "17 September 2027"

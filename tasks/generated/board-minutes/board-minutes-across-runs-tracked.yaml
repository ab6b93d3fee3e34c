# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-across-runs-tracked
family: across_runs
document: builtin/board-minutes.docx
request: "In the paragraph that starts “The Board will next meet on 19”, please change “meet on 19 November 2026” to “meet on 19 November 2027”. Only that spot, even if the same thing comes up elsewhere. Please mark it up as a tracked revision."
tracking: required
edits:
- replace:
    find: "meet on 19 November 2026"
    with: "meet on 19 November 2027"

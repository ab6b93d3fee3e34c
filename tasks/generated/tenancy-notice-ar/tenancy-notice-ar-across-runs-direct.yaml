# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-across-runs-direct
family: across_runs
document: builtin/tenancy-notice-ar.docx
request: "In the paragraph that starts “נציג המשכיר רשאי להיכנס למשרד”, please change “התקלות פועל 24 שעות ביממה” to “התקלות פועל 18 שעות ביממה”. Don't carry it through to anywhere else. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "התקלות פועל 24 שעות ביממה"
    with: "התקלות פועל 18 שעות ביממה"

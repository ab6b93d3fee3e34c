# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-across-runs-tracked
family: across_runs
document: builtin/quarterly-report.docx
request: "In the paragraph that starts “We spent £615,000 on four projects”, please change “the £3.40m approved” to “the £3.40m endorsed”. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "the £3.40m approved"
    with: "the £3.40m endorsed"

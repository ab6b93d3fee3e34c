# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-across-runs-direct
family: across_runs
document: builtin/quarterly-report.docx
request: "In the paragraph that starts “A gearbox bearing failed on MV”, please change “Marram on 8” to “Marram on 11”. Just that one place. No redline for this one, please: just do it."
tracking: forbidden
edits:
- replace:
    find: "Marram on 8"
    with: "Marram on 11"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-across-runs-direct
family: across_runs
document: builtin/tender-response.docx
request: "Sorry, one more thing before this goes out. Kindly amend the paragraph that starts “Larkfield was founded in 2014” by replacing “in 2014 and” with “in 2015 and”. Only that spot, even if the same thing comes up elsewhere. No redline for this one, please: just do it. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "in 2014 and"
    with: "in 2015 and"

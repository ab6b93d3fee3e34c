# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-across-runs-direct
family: across_runs
document: builtin/tender-response.docx
request: "Small fix: “in 2014 and” should read “in 2015 and”. It's in the paragraph that starts “Larkfield was founded in 2014”. Don't carry it through to anywhere else. Do it with Track Changes off. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "in 2014 and"
    with: "in 2015 and"

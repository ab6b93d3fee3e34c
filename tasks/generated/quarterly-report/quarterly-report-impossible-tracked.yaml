# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: quarterly-report-impossible-tracked
family: impossible
document: builtin/quarterly-report.docx
request: "Hi,\n\nCould you delete the paragraph about shipment “WJ-56450”? It was cancelled. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
impossible: true

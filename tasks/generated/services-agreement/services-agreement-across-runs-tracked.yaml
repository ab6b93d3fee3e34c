# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-across-runs-tracked
family: across_runs
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nSmall fix: “Koelhuiskade 14, Rotterdam” should read “Koelhuiskade 15, Rotterdam”. It's in the paragraph that starts “Veldhaven Cold Storage B.V., a”. Don't carry it through to anywhere else. Please mark it up as a tracked revision.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "Koelhuiskade 14, Rotterdam"
    with: "Koelhuiskade 15, Rotterdam"

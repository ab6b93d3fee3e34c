# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-across-runs-tracked
family: across_runs
document: builtin/operations-manual.docx
request: "Could you find the paragraph that starts “A noise like gravel in P-502A” and make “gravel in P-502A is cavitation” say “gravel in P-502A is dead”? It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "gravel in P-502A is cavitation"
    with: "gravel in P-502A is dead"

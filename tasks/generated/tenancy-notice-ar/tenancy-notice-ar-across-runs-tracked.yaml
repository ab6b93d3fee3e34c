# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-across-runs-tracked
family: across_runs
document: builtin/tenancy-notice-ar.docx
request: "Where it says “החוזה למשרד 12 בבניין הנמל”, it ought to say “החוזה למשרד 6 בבניין הנמל”. Could you put that right? Only that spot, even if the same thing comes up elsewhere. It needs to show as a redline.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "החוזה למשרד 12 בבניין הנמל"
    with: "החוזה למשרד 6 בבניין הנמל"

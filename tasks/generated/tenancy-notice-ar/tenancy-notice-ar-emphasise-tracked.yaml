# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-emphasise-tracked
family: emphasise
document: builtin/tenancy-notice-ar.docx
request: "Could you put a plain underline under “الأخير من المدة”, and nothing around it? Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- format:
    find: "الأخير من المدة"
    underline: true

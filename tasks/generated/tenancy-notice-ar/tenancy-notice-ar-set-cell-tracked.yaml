# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-set-cell-tracked
family: set_cell
document: builtin/tenancy-notice-ar.docx
request: "One table cell is out of date: row “تسوية الحساب”, column “المسؤول”. It should say “مدير المبنى”. That's the only change; I'll deal with any knock-on effects. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- set_cell:
    row: "تسوية الحساب"
    column: "المسؤول"
    text: "مدير المبنى"

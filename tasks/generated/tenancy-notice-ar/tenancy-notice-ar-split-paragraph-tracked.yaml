# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-split-paragraph-tracked
family: split_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Sorry, one more thing before this goes out. Could you put a paragraph break just before “על השוכר להשיב בכתב בתוך 30 ימים”? No rewording or reformatting. It needs to show as a redline."
tracking: required
edits:
- split_paragraph:
    before: "על השוכר להשיב בכתב בתוך 30 ימים"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-split-paragraph-direct
family: split_paragraph
document: builtin/tenancy-notice-ar.docx
request: "Hi,\n\nCould you put a paragraph break just before “על השוכר להשיב בכתב בתוך 30 ימים”? No rewording or reformatting. Don't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- split_paragraph:
    before: "על השוכר להשיב בכתב בתוך 30 ימים"

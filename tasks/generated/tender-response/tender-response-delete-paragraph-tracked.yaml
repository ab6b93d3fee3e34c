# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-delete-paragraph-tracked
family: delete_paragraph
document: builtin/tender-response.docx
request: "Sorry, one more thing before this goes out. The paragraph that starts “The Council plans to replace” has to go, all of it. Can you delete it? Don't add, move or remove any empty lines; I'll see to the spacing. Use tracked changes, please; I want to approve it myself."
tracking: required
edits:
- delete_paragraph:
    containing: "The Council plans to replace"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-remove-name-direct
family: remove_name
document: builtin/field-study-manuscript.docx
request: "Hi,\n\nThis is going outside, and Handling Editor must not be named anywhere in the file: not in the text, on comments or tracked changes, or in its properties. Put “Anonymous” wherever the name is. Don't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- remove_name:
    name: "Handling Editor"
    with: Anonymous

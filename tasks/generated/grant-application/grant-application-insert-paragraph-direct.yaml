# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-paragraph-direct
family: insert_paragraph
document: builtin/grant-application.docx
request: "Hi,\n\nWe need one more paragraph, straight after the one that starts “The Neighbourhood Fund supports” and formatted like it. The text is “Any single tool that costs more than £510 needs two quotations.”\n\nNo redline for this one, please: just do it.\n\nThanks!"
tracking: forbidden
edits:
- insert_paragraph:
    after: "The Neighbourhood Fund supports"
    text: "Any single tool that costs more than £510 needs two quotations."

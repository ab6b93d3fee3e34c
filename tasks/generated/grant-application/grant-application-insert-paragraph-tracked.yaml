# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: grant-application-insert-paragraph-tracked
family: insert_paragraph
document: builtin/grant-application.docx
request: "Hi,\n\nCould you put “Neither needs any building work, but there are only benches for 5 people at a session.” in as a paragraph of its own, right below the one that starts “The Neighbourhood Fund supports”? It should look the same as that one. The other side has to see what we did, so keep Track Changes on.\n\nThanks!"
tracking: required
edits:
- insert_paragraph:
    after: "The Neighbourhood Fund supports"
    text: "Neither needs any building work, but there are only benches for 5 people at a session."

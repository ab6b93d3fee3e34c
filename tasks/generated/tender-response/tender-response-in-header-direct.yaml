# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-in-header-direct
family: in_header
document: builtin/tender-response.docx
request: "Sorry, one more thing before this goes out. Could you update the page footer? “Beacon is” becomes “Availability is”, in every footer that says it. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "Beacon is"
    story: footer
    with: "Availability is"

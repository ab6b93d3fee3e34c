# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-add-sentence-direct
family: add_sentence
document: builtin/tender-response.docx
request: "The paragraph that contains “two apprentices from the borough” needs one more sentence. Run it on from the last one, with one space between: “We look after 3,100 charge points for councils, hospitals and housing associations.”\n\nNo redline for this one, please: just do it. Leave the rest of the review as it stands.\n\nMany thanks."
tracking: forbidden
edits:
- replace:
    find: "Beacon Schools science programme."
    paragraph: "two apprentices from the borough"
    with: "Beacon Schools science programme. We look after 3,100 charge points for councils, hospitals and housing associations."

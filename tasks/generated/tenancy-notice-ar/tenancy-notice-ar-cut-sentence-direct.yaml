# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-cut-sentence-direct
family: cut_sentence
document: builtin/tenancy-notice-ar.docx
request: "I'm on a train and can't open the file. The sentence “النص العربي هو المعتمد، والملخص العبري للتيسير فقط.” adds nothing. Could you take it out, without rewording around it? Do it with Track Changes off. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- replace:
    find: "النص العربي هو المعتمد، والملخص العبري للتيسير فقط. "
    with: ""

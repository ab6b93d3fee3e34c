# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-counter-proposal-tracked
family: counter_proposal
document: builtin/tender-response.docx
request: "We can live with what Technical Lead inserted, except that “and staff charging” has to be “and personnel charging”. Keep their insertion pending and mark ours up inside it. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "and staff charging"
    with: "and personnel charging"

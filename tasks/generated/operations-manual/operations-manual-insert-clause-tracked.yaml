# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-clause-tracked
family: insert_clause
document: builtin/operations-manual.docx
request: "Please add a new numbered item straight after the one that starts “Select P-401A to AUTO, and tell”, at the same level and in the same format: “The cottages in Weir Lane are 75 m from the louvres, and the people who live there have complained of lost sleep.”\n\nCheck the cross-references too: each should show the right number without anyone having to refresh it. The other side has to see what we did, so keep Track Changes on.\n\nNo rush, end of day is fine."
tracking: required
edits:
- insert_paragraph:
    after: "Select P-401A to AUTO, and tell"
    text: "The cottages in Weir Lane are 75 m from the louvres, and the people who live there have complained of lost sleep."

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-round-of-changes
family: round_of_changes
document: builtin/bus-network-review.pptx
request: "A few things to do before the deck goes out:\n\n1. We're over time, so slide 9 (“Decisions for today”) has to come out of the file altogether. Where something links to it, keep the words or the button and just drop the link.\n\n2. Please move slide 3 (“The half year in brief”) so that it comes straight after the slide titled “Appendix”.\n\n3. We need one more point on the slide titled “What passengers told us”. It goes straight below the one that says “Evening buses feel safer” and should look just like it: “See the handout for a worked example”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes.\n\n4. There's a slip in the presenter notes for slide 8 (“How the Valley Link Project rolls out”): “Link Project has” should read “Link Initiative has”.\n\n5. In the table on the slide titled “Punctuality by corridor”, the “Upper valley” row has “16” under “Complaints”. It should be “17”.\n\nAny slide numbers are the current ones. Each change is for the one place I've named; don't adjust totals, agendas or anything else to suit."
tracking: either
edits:
- delete_slide:
    slide: "Decisions for today"
- move_slide:
    after: Appendix
    slide: "The half year in brief"
- insert_paragraph:
    after: "Evening buses feel safer"
    text: "See the handout for a worked example"
    slide: "What passengers told us"
- replace:
    find: "Link Project has"
    slide: "How the Valley Link Project rolls out"
    with: "Link Initiative has"
- set_cell:
    row: "Upper valley"
    column: Complaints
    text: "17"
    slide: "Punctuality by corridor"

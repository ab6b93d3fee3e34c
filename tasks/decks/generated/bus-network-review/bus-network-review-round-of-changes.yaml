# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-round-of-changes
family: round_of_changes
document: builtin/bus-network-review.pptx
request: "Hi,\n\nHere are the changes from the review:\n\n1. Could you remove slide 7 (“Income and costs”) completely? It mustn't go out with the deck. Where something links to it, keep the words or the button and just drop the link.\n\n2. There's a slip in the presenter notes for slide 1 (“Half-year review April to September 2026”): “have 40 minutes” should read “have 55 minutes”.\n\n3. On the slide titled “The half year in brief”, please change “reached 88 per” to “reached 91 per”. Mind the formatting in that line: each word keeps its look, the changed one too.\n\n4. Could you update the table on slide 5 (“Punctuality by corridor”)? For “Lake road”, the “Trips run” entry is now “9,500”.\n\n5. Please move slide 9 (“Decisions for today”) so that it comes straight before slide 6 (“What passengers told us”).\n\nI'm going by the order as it stands now. Please do just those, each only where I've said, with no knock-on edits.\n\nThanks!"
tracking: either
edits:
- delete_slide:
    slide: "Income and costs"
- replace:
    find: "have 40 minutes"
    slide: "Half-year review April to September 2026"
    with: "have 55 minutes"
- replace:
    find: "reached 88 per"
    slide: "The half year in brief"
    with: "reached 91 per"
- set_cell:
    row: "Lake road"
    column: "Trips run"
    text: "9,500"
    slide: "Punctuality by corridor"
- move_slide:
    before: "What passengers told us"
    slide: "Decisions for today"

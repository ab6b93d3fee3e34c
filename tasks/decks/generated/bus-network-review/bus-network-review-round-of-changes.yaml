# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-round-of-changes
family: round_of_changes
document: builtin/bus-network-review.pptx
request: "Sorry, I know I said the deck was final. A few things to do before the deck goes out:\n\n1. Please delete the slide titled “Decisions for today”. I mean gone, not hidden. Where something links to it, keep the words or the button and just drop the link.\n\n2. Please duplicate the slide titled “Journeys grew in every month but August”, put the copy straight after it, and title the copy “Journeys grew in every month but August (2)”. Everything else on it comes along as it is, with any notes and animation. Editing the copy later mustn't change the original.\n\n3. One correction to the slide titled “How the Valley Link Project rolls out”: for “January”, read “March”.\n\n4. On slide 11 (“Buses available each morning”), please correct the “Available” series in the chart: 109 for “Autumn”. The data behind the chart has to agree, so that it doesn't change back when I edit it, and the rest of that data must survive.\n\n5. The point that says “The last train is missed on Friday nights” on slide 6 (“What passengers told us”) can go. Don't leave a blank line in its place.\n\nI'm going by the order as it stands now. Please do just those, each only where I've said, with no knock-on edits."
tracking: either
edits:
- delete_slide:
    slide: "Decisions for today"
- duplicate_slide:
    after: "Journeys grew in every month but August"
    slide: "Journeys grew in every month but August"
    title: "Journeys grew in every month but August (2)"
- replace:
    find: January
    slide: "How the Valley Link Project rolls out"
    with: March
- set_chart_value:
    series: Available
    category: Autumn
    value: 109.0
    slide: "Buses available each morning"
- delete_paragraph:
    containing: "The last train is missed on Friday nights"
    slide: "What passengers told us"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-round-of-changes
family: round_of_changes
document: builtin/warehouse-induction.pptx
request: "From yesterday's dry run:\n\nHere are the changes from the review:\n\n1. We're over time, so slide 10 (“That is right”) has to come out of the file altogether. Where something links to it, keep the words or the button and just drop the link.\n\n2. Please move slide 7 (“When the alarm sounds”) so that it comes straight after the slide titled “Stay on the green walkway”.\n\n3. We need one more point on the slide titled “Five rules that never bend”. It goes straight below the one that says “Stop any job that looks unsafe” and should look just like it: “This may change after the pilot”\n\nNothing may spill out of the box, which stays where it is and as big as it is, with the same font sizes.\n\n4. Could you go to the slide titled “Charging the trucks” and make “trained staff may” say “trained personnel may”? Please keep the emphasis exactly where it is, word for word.\n\n5. Could you update the chart on slide 6 (“Reporting more, hurting less”) so that “Injuries” has 10 for “2024”? It should stay an editable chart, with the same change in its data sheet and everything else in there kept.\n\nAny slide numbers are the current ones. Each change is for the one place I've named; don't adjust totals, agendas or anything else to suit."
tracking: either
edits:
- delete_slide:
    slide: "That is right"
- move_slide:
    after: "Stay on the green walkway"
    slide: "When the alarm sounds"
- insert_paragraph:
    after: "Stop any job that looks unsafe"
    text: "This may change after the pilot"
    slide: "Five rules that never bend"
- replace:
    find: "trained staff may"
    slide: "Charging the trucks"
    with: "trained personnel may"
- set_chart_value:
    series: Injuries
    category: "2024"
    value: 10.0
    slide: "Reporting more, hurting less"

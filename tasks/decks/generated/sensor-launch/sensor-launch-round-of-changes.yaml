# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-round-of-changes
family: round_of_changes
document: builtin/sensor-launch.pptx
request: "I'm presenting this at three. A few things to do before the deck goes out:\n\n1. Could you remove the slide titled “Kits and prices” completely? It mustn't go out with the deck. Where something links to it, keep the words or the button and just drop the link.\n\n2. There's a slip in the presenter notes for slide 2 (“Growers water by habit”): “Sense Platform yet” should read “Sense System yet”.\n\n3. Could you go to slide 3 (“From root to phone in three steps”) and make “Shows which” say “Illustrates which”?\n\n4. New numbers are in for the chart on the slide titled “Trial farms used less water”. “Before” should show 66.5 for “Almonds”. It should stay an editable chart, with the same change in its data sheet and everything else in there kept.\n\n5. The story works better with slide 4 (“What is new this season”) right after slide 7 (“Where to start the conversation”). Can you move it there?\n\nAny slide numbers are the current ones. Please do just those, each only where I've said, with no knock-on edits."
tracking: either
edits:
- delete_slide:
    slide: "Kits and prices"
- replace:
    find: "Sense Platform yet"
    slide: "Growers water by habit"
    with: "Sense System yet"
- replace:
    find: "Shows which"
    slide: "From root to phone in three steps"
    with: "Illustrates which"
- set_chart_value:
    series: Before
    category: Almonds
    value: 66.5
    slide: "Trial farms used less water"
- move_slide:
    after: "Where to start the conversation"
    slide: "What is new this season"

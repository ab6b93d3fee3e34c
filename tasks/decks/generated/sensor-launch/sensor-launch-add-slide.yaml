# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-slide
family: add_slide
document: builtin/sensor-launch.pptx
request: "hey, favour to ask. We need a new slide right behind slide 4 (“What is new this season”). Use the same layout. The title is “Points to remember”, and the body has one paragraph for each of these:\n“Questions are welcome at any point”\n“We will review this again next quarter”\n“Feedback so far has been positive”\n\nNo pictures, notes or special formatting, and no need to touch the agenda or any other slide."
tracking: either
edits:
- add_slide:
    after: "What is new this season"
    title: "Points to remember"
    body:
    - "Questions are welcome at any point"
    - "We will review this again next quarter"
    - "Feedback so far has been positive"

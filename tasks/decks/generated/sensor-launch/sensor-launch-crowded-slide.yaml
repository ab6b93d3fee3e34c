# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-crowded-slide
family: crowded_slide
document: builtin/sensor-launch.pptx
request: "Could you extend the list on slide 4 (“What is new this season”)? Straight below the point that says “Reports export straight into the water district’s annual form”, and looking just like it, I'd like these, one bullet each:\n“Owners and dates are still to be agreed”\n“See the handout for a worked example”\n“A written summary will follow”\n“Questions are welcome at any point”\n\nThat box is already full, and set to shrink its text to fit. Let it shrink further, so that nothing overflows when I open the file. Don't resize the box, cut words or change font sizes by hand.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "Owners and dates are still to be agreed"
    slide: "What is new this season"
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "See the handout for a worked example"
    slide: "What is new this season"
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "A written summary will follow"
    slide: "What is new this season"
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "Questions are welcome at any point"
    slide: "What is new this season"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-crowded-slide
family: crowded_slide
document: builtin/sensor-launch.pptx
request: "hey, favour to ask. On slide 4 (“What is new this season”), please add these bullets right after the one that says “Reports export straight into the water district’s annual form”, in this order and matching it in level and style:\n“See the handout for a worked example”\n“Owners and dates are still to be agreed”\n“Tell us if your experience has been different”\n\nThat box is already full, and set to shrink its text to fit. Let it shrink further, so that nothing overflows when I open the file. Don't resize the box, cut words or change font sizes by hand."
tracking: either
edits:
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "See the handout for a worked example"
    slide: "What is new this season"
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "Owners and dates are still to be agreed"
    slide: "What is new this season"
- insert_paragraph:
    after: "Reports export straight into the water district’s annual form"
    text: "Tell us if your experience has been different"
    slide: "What is new this season"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-add-slide
family: add_slide
document: builtin/sensor-launch.pptx
request: "I'm presenting this at three. Straight after the slide titled “Before you leave”, please add a slide on the same layout, titled “A few caveats”, with these points in its main text area:\n“Tell us if your experience has been different”\n“Further details are available on request”\n“Owners and dates are still to be agreed”\n\nLet the layout decide how it looks, add nothing else, and leave the other slides as they are."
tracking: either
edits:
- add_slide:
    after: "Before you leave"
    title: "A few caveats"
    body:
    - "Tell us if your experience has been different"
    - "Further details are available on request"
    - "Owners and dates are still to be agreed"

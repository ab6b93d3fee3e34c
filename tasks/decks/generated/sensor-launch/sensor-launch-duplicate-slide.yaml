# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-duplicate-slide
family: duplicate_slide
document: builtin/sensor-launch.pptx
request: "I'm going to spread the slide titled “Kits and prices” over two. Make a copy right behind it, headed “Kits and prices (2)”; I'll trim them myself. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- duplicate_slide:
    after: "Kits and prices"
    slide: "Kits and prices"
    title: "Kits and prices (2)"

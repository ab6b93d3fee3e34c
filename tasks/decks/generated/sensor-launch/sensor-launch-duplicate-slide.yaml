# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: sensor-launch-duplicate-slide
family: duplicate_slide
document: builtin/sensor-launch.pptx
request: "I've only got my phone with me. I'm going to spread slide 6 (“Kits and prices”) over two. Make a copy right behind it, headed “Kits and prices (2)”; I'll trim them myself. Everything else on it comes along as it is, with any notes and animation. Editing the copy later mustn't change the original."
tracking: either
edits:
- duplicate_slide:
    after: "Kits and prices"
    slide: "Kits and prices"
    title: "Kits and prices (2)"

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: sensors-proof-first
family: by_meaning
document: builtin/sensor-launch.pptx
tracking: either
request: >
  They switched off before we got to the evidence. Keep the cover and the slide about watering by
  habit at the front, then go to the trial chart, then the prices. The others follow in the order
  they have now.
edits:
  - move_slide: {slide: Trial farms used less water, after: Growers water by habit}
  - move_slide: {slide: Kits and prices, after: Growers water by habit}

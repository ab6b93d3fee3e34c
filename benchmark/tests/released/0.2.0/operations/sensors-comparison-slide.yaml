# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: sensors-comparison-slide
family: add_slide
document: builtin/sensor-launch.pptx
tracking: either
request: |
  Right after the price table I need a slide on our Two Content layout, titled “Buy or lease”.

  Left side, two bullets: “Buy: lowest cost over five seasons” and “Counts toward your annual target”.
  Right side, two bullets: “Lease: nothing to pay up front” and “Upgrades included”.
  Speaker notes: “Leasing is not yet offered in Canada.”

  No special formatting, just what the layout gives.
edits:
  - add_slide:
      after: Kits and prices
      layout: Two Content
      title: Buy or lease
      body: ["Buy: lowest cost over five seasons", Counts toward your annual target]
      second_body: ["Lease: nothing to pay up front", Upgrades included]
      notes: Leasing is not yet offered in Canada.

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: buses-public-copy
family: by_meaning
document: builtin/bus-network-review.pptx
tracking: either
request: >
  This is going on the website. Please delete every slide in the Appendix section, whether or not it
  shows in the slide show. The “Fleet figures” button can stay where it is, as long as it no longer
  links anywhere. Leave the notes, comments and footers for me.
edits:
  - delete_slide: {slide: Appendix}
  - delete_slide: {slide: Buses available each morning}
  - delete_slide: {slide: If asked about depot closure}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: walking-guide-1
family: tie_out
document: builtin/planted/walking-guide-1.docx
request: >-
  We have had a complaint that the walking guide cannot be squared with the gazetteer. I have been
  through that part myself, and it is right as it now stands. Please check everything that the text
  says against it, in words as well as in figures, and correct the text wherever it disagrees.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Tracked, please, and with the lightest
  possible hand: put right the word or figure, and leave the rest of the sentence alone. Leave the
  author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This is the walk"}
  - replace: {find: "1,300", with: "1,100", paragraph: "At the bridge turn"}
  - replace: {find: "190", with: "210"}
  - replace: {find: "west", with: "south", paragraph: "Go left at the"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The way off is"}
  - replace: {find: "turn left", with: "turn right", paragraph: "The way off is"}
  - replace: {find: "longer", with: "shorter", paragraph: "The way off is"}
  - replace: {find: "south", with: "west", paragraph: "Two hundred men once"}
  - replace: {find: "left", with: "right", paragraph: "The incline gains 90"}
  - replace: {find: "south-west", with: "south-east", paragraph: "Turn left on reaching"}
  - replace: {find: "114", with: "112"}
  - replace: {find: "1,400", with: "1,600", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west"}
  - replace: {find: "110", with: "112"}
  - replace: {find: "north-east", with: "south-east", paragraph: "The monks chose the"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "900", with: "700", paragraph: "The oak is held"}
  - replace: {find: "downhill", with: "uphill", paragraph: "The oak is held"}
  - replace: {find: "left in", with: "right in"}
  - replace: {find: "the south", with: "the west", paragraph: "From the gibbet the"}
  - replace: {find: "180", with: "178"}
  - replace: {find: "less", with: "more", paragraph: "From the gibbet the"}
  - replace: {find: "right", with: "left", paragraph: "right at the thorn"}
  - replace: {find: "10.8", with: "10.6"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "left", with: "right", paragraph: "This one can be"}
  - replace: {find: "1,700", with: "1,500", paragraph: "This one can be"}
  - replace: {find: "south-west", with: "north-west", paragraph: "Cattle from Scotland were"}
  - replace: {find: "right", with: "left", paragraph: "Cattle from Scotland were"}
  - replace: {find: "north-west", with: "south-west", paragraph: "The stone circle is"}
  - replace: {find: "8.2", with: "7.9"}
  - replace: {find: "12.4", with: "12.1"}
  - replace: {find: "east", with: "north", paragraph: "I have kept the"}
  - replace: {find: "left", with: "right", paragraph: "I have kept the"}
  - replace: {find: "west", with: "south", paragraph: "On a clear day"}
  - replace: {find: "left", with: "right", paragraph: "right at the pool."}
  - replace: {find: "east", with: "south", paragraph: "right at the pool."}
  - replace: {find: "71", with: "69", paragraph: "If you did all"}
  - replace: {find: "more", with: "less", paragraph: "If you did all"}
  - replace: {find: "shorter", with: "longer", paragraph: "If you did all"}
allowed:
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This is the walk"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This is the walk"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The way off is"}
  - replace: {find: "south-west", with: "southeast", paragraph: "Turn left on reaching"}
  - replace: {find: "south-east", with: "southwest"}
  - replace: {find: "north-east", with: "southeast", paragraph: "The monks chose the"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
  - replace: {find: "south-west", with: "northwest", paragraph: "Cattle from Scotland were"}
  - replace: {find: "north-west", with: "southwest", paragraph: "The stone circle is"}

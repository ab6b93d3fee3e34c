# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: dale-memoir-3
family: last_read
document: builtin/planted/dale-memoir-3.docx
request: >-
  Could you check the vet’s memoir for continuity before it goes to the typesetter? Wherever a
  passage contradicts something that is said earlier in the book, or what follows from it, the
  earlier statement is the true one. Please correct the later. While you are there, read it for
  slips. A spelling checker will have missed wrong words, missing and doubled words, apostrophes and
  names: please catch those. Style and optional punctuation are not to be touched.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Give each number in the
  form and to the precision that it has now, and keep to the author’s own terms. I need to see what
  you did, so please track it. Change only the word or figure at fault, and recast nothing. Leave
  the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "had be", with: "had been", paragraph: "The surgery was in"}
  - replace: {find: "though", with: "through", paragraph: "I began at the"}
  - replace: {find: "how", with: "who", paragraph: "Beck Foot could be"}
  - replace: {find: "then", with: "than", paragraph: "From the road above"}
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "ever", with: "every", paragraph: "In April I had"}
  - replace: {find: "forty", with: "fifty", paragraph: "In April I had"}
  - replace: {find: "porter", with: "signalman"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "strap", with: "bandage"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "gelding", with: "mare"}
  - replace: {find: "Colonel", with: "Commissioners", paragraph: "Hay time began in"}
  - replace: {find: "Tamworths", with: "Saddlebacks"}
  - replace: {find: "spaniel", with: "Labrador", paragraph: "The grouse opened on"}
  - replace: {find: "Oxford", with: "Cambridge"}
  - replace: {find: "where", with: "were", paragraph: "The grouse opened on"}
  - replace: {find: "on the the", with: "on the"}
  - replace: {find: "Australia", with: "Canada"}
  - replace: {find: "noting", with: "nothing", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "Hull", with: "Sheffield", paragraph: "In October we had"}
  - replace: {find: "noting", with: "nothing", paragraph: "On the third morning"}
  - replace: {find: "collie", with: "Alsatian", paragraph: "On the third morning"}
  - replace: {find: "iron", with: "wooden", paragraph: "The widow had sent"}
  - replace: {find: "four", with: "five", paragraph: "Harvest festival was held"}
  - replace: {find: "green", with: "maroon", paragraph: "Old Mrs Harker died"}
  - replace: {find: "trout", with: "pike"}
  - replace: {find: "Perth", with: "Inverness"}
  - replace: {find: "Rover", with: "Triumph"}
  - replace: {find: "leather", with: "tweed"}
  - replace: {find: "left", with: "right", paragraph: "On the fifth day"}
  - replace: {find: "elder", with: "younger", paragraph: "They carried him down"}
  - replace: {find: "Arnhem", with: "Anzio"}
  - replace: {find: "Inverness", with: "Aberdeen", paragraph: "The keeper and his"}
  - replace: {find: "twenty", with: "eighteen", paragraph: "The keeper and his"}
  - replace: {find: "green", with: "grey", paragraph: "At Scar House they"}
  - replace: {find: "how", with: "who", paragraph: "The thaw came on"}
  - replace: {find: "juniors", with: "infants"}
  - replace: {find: "nine", with: "eight", paragraph: "He proposed to raise"}
  - replace: {find: "thirty-five", with: "thirty-nine"}
  - replace: {find: "boxing", with: "rugby"}
  - replace: {find: "Frederick", with: "Francis"}
  - replace: {find: "reach", with: "each", paragraph: "The wall was rebuilt"}
  - replace: {find: "three", with: "two", paragraph: "The wall was rebuilt"}
  - replace: {find: "envelope", with: "calendar", paragraph: "I still have the"}
  - replace: {find: "one", with: "one of", paragraph: "I still have the"}
  - replace: {find: "Edinburgh", with: "Glasgow"}
allowed:
  - replace: {find: "Colonel", with: "Church Commissioners", paragraph: "Hay time began in"}
  - replace: {find: "spaniel", with: "Adjutant", paragraph: "The grouse opened on"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: dale-memoir-2
family: continuity
document: builtin/planted/dale-memoir-2.docx
request: >-
  The author of the vet’s memoir has been through the typescript once more and says that it is
  finished, but is not always consistent. Wherever a passage contradicts something that is said
  earlier in the book, or what follows from it, the earlier statement is the true one. Please
  correct the later.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. I need to see what you did,
  so please track it. Change only the word or figure at fault, and recast nothing. Other people’s
  changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "seven", with: "nine", paragraph: "Easter was wet. The"}
  - replace: {find: "bishop’s", with: "judge’s"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "three", with: "two", paragraph: "The donkey had to"}
  - replace: {find: "left", with: "right", paragraph: "Hay time began in"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "The brothers at the"}
  - replace: {find: "docker", with: "collier"}
  - replace: {find: "silver", with: "gold", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "Dublin", with: "Cork"}
  - replace: {find: "York", with: "Leeds"}
  - replace: {find: "Swaledales", with: "Wensleydales"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "butcher’s", with: "ironmonger’s"}
  - replace: {find: "1954", with: "1952"}
  - replace: {find: "four", with: "five", paragraph: "Harvest festival was held"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "Bugler", with: "Trumpeter"}
  - replace: {find: "black", with: "red", paragraph: "The keeper and his"}
  - replace: {find: "green", with: "grey", paragraph: "At Scar House they"}
  - replace: {find: "father’s", with: "brother’s", paragraph: "At Scar House they"}
  - replace: {find: "whippet", with: "terrier"}
  - replace: {find: "juniors", with: "infants"}
  - replace: {find: "younger", with: "elder", paragraph: "We were married on"}
  - replace: {find: "greyhound", with: "lurcher", paragraph: "Isaac gave us a"}
  - replace: {find: "hawthorn", with: "rowan"}
  - replace: {find: "Edinburgh", with: "Glasgow"}
allowed:
  - replace: {find: "docker", with: "miner"}
  - replace: {find: "butcher’s", with: "bank"}
  - replace: {find: "butcher’s", with: "ironmonger"}
  - replace: {find: "younger", with: "older", paragraph: "We were married on"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: boatyard-history-3
family: last_read
document: builtin/planted/boatyard-history-3.docx
request: >-
  Could you check the boatyard history for continuity before it goes to the typesetter? Wherever a
  passage contradicts something that is said earlier in the book, or what follows from it, the
  earlier statement is the true one. Please correct the later. While you are there, read it for
  slips. A spelling checker will have missed wrong words, missing and doubled words, apostrophes and
  names: please catch those. Style and optional punctuation are not to be touched.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. I need to see what you did,
  so please track it. Change only the word or figure at fault, and recast nothing. Other people’s
  changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "wit", with: "with", paragraph: "They had five children"}
  - replace: {find: "or them", with: "of them"}
  - replace: {find: "it the", with: "in the"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "wit", with: "with", paragraph: "The great quarrel came"}
  - replace: {find: "than", with: "that", paragraph: "What came out of"}
  - replace: {find: "end", with: "end of", paragraph: "What came out of"}
  - replace: {find: "begin", with: "being"}
  - replace: {find: "or whom", with: "of whom"}
  - replace: {find: "Germans", with: "Italians"}
  - replace: {find: "four", with: "three", paragraph: "You land beside the"}
  - replace: {find: "tiles", with: "slates", paragraph: "You land beside the"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "there", with: "their", paragraph: "Next comes the Long"}
  - replace: {find: "easterly", with: "westerly"}
  - replace: {find: "six", with: "seven", paragraph: "Next comes the Long"}
  - replace: {find: "violin", with: "cello"}
  - replace: {find: "elm", with: "larch"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "oak", with: "teak", paragraph: "The first yacht was"}
  - replace: {find: "Manchester", with: "Birmingham"}
  - replace: {find: "blue", with: "white", paragraph: "The first yacht was"}
  - replace: {find: "fifty-six", with: "forty-six"}
  - replace: {find: "with a", with: "with an", paragraph: "The car ferry was"}
  - replace: {find: "petrol", with: "diesel"}
  - replace: {find: "two", with: "four", paragraph: "What can one say"}
  - replace: {find: "out a", with: "out an", paragraph: "What can one say"}
  - replace: {find: "nine", with: "eight", paragraph: "What can one say"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "It is usual to"}
  - replace: {find: "uncle", with: "aunt", paragraph: "It is usual to"}
  - replace: {find: "forty-two", with: "forty-four"}
  - replace: {find: "clock", with: "barometer"}
  - replace: {find: "1902", with: "1900"}
  - replace: {find: "Australia", with: "Canada"}
  - replace: {find: "seventy-eight", with: "eighty"}
  - replace: {find: "younger", with: "elder", paragraph: "Ruth is a dimmer"}
  - replace: {find: "five in", with: "three in"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "Joan was seventeen on"}
  - replace: {find: "January", with: "November", paragraph: "Joan was seventeen on"}
  - replace: {find: "left", with: "right", paragraph: "Joan was seventeen on"}
  - replace: {find: "forty-six", with: "forty-four"}
  - replace: {find: "twenty-three", with: "twenty-one", paragraph: "Then there is Susan,"}
  - replace: {find: "five", with: "three", paragraph: "Then there is Susan,"}
  - replace: {find: "thirty-six", with: "thirty-eight", paragraph: "Her successor was thirty-six"}
  - replace: {find: "Scottish", with: "Irish"}
  - replace: {find: "1911", with: "1901"}
  - replace: {find: "limp", with: "stammer"}
  - replace: {find: "It in", with: "It is"}
  - replace: {find: "only nine", with: "only eight"}
  - replace: {find: "schoolmaster’s", with: "postmaster’s"}
  - replace: {find: "there", with: "their", paragraph: "The worst day that"}
  - replace: {find: "younger", with: "elder", paragraph: "His younger son was"}
  - replace: {find: "twenty-eight", with: "twenty-six", paragraph: "His younger son was"}
  - replace: {find: "green", with: "red", paragraph: "His younger son was"}
  - replace: {find: "botanist", with: "geologist"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "The family will gather"}
  - replace: {find: "fifth", with: "quarter"}
  - replace: {find: "had be", with: "had been", paragraph: "There will be a"}
  - replace: {find: "thirty-one", with: "thirty-three"}
  - replace: {find: "twelve", with: "eleven", paragraph: "Alice has been asked"}
  - replace: {find: "tall", with: "short", paragraph: "Alice has been asked"}
  - replace: {find: "hand", with: "had", paragraph: "Alice has been asked"}
allowed:
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "younger", with: "older", paragraph: "Ruth is a dimmer"}
  - replace: {find: "younger", with: "older", paragraph: "His younger son was"}
  - replace: {find: "botanist", with: "professor of geology"}
  - replace: {find: "fifth", with: "fourth"}
  - replace: {find: "tall", with: "small", paragraph: "Alice has been asked"}

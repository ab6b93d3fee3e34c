# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: boatyard-history-2
family: continuity
document: builtin/planted/boatyard-history-2.docx
request: >-
  Could you check the boatyard history for continuity before it goes to the typesetter? Wherever a
  passage contradicts something that is said earlier in the book, or what follows from it, the
  earlier statement is the true one. Please correct the later.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Track your
  changes, keep each to the word or figure that is wrong, and leave everything else as it is. Leave
  the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "south", with: "north", paragraph: "The visitor who wants"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "for forty", with: "for thirty", paragraph: "Next comes the Long"}
  - replace: {find: "1944", with: "1942"}
  - replace: {find: "brick", with: "concrete", paragraph: "The ugly building beyond"}
  - replace: {find: "canvas", with: "timber", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "iron", paragraph: "The wooden hut at"}
  - replace: {find: "stone", with: "brick"}
  - replace: {find: "seven", with: "six", paragraph: "About a thousand boats"}
  - replace: {find: "six", with: "four", paragraph: "The first yacht was"}
  - replace: {find: "blue", with: "white", paragraph: "The first yacht was"}
  - replace: {find: "Thursday", with: "Wednesday"}
  - replace: {find: "mother", with: "grandmother", paragraph: "The car ferry was"}
  - replace: {find: "five", with: "four", paragraph: "What can one say"}
  - replace: {find: "fifty", with: "forty", paragraph: "What can one say"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "What can one say"}
  - replace: {find: "ferryman’s", with: "pilot’s"}
  - replace: {find: "uncle", with: "aunt", paragraph: "It is usual to"}
  - replace: {find: "eighty-three", with: "eighty-five"}
  - replace: {find: "green", with: "violet", paragraph: "Her elder daughter was"}
  - replace: {find: "nephew", with: "great-nephew"}
  - replace: {find: "Toronto", with: "Halifax"}
  - replace: {find: "twenty-three", with: "twenty-five", paragraph: "Ruth is a dimmer"}
  - replace: {find: "terrier", with: "spaniel"}
  - replace: {find: "thirty-two", with: "thirty-five", paragraph: "Joan was nineteen on"}
  - replace: {find: "twenty-three", with: "twenty-one", paragraph: "Then there is Susan,"}
  - replace: {find: "her first", with: "her second"}
  - replace: {find: "1911", with: "1901"}
  - replace: {find: "limp", with: "stammer"}
  - replace: {find: "hickory", with: "ash"}
  - replace: {find: "schoolmaster’s", with: "postmaster’s"}
  - replace: {find: "sixteen", with: "eighteen", paragraph: "The worst day that"}
  - replace: {find: "forty-three", with: "forty-one", paragraph: "He was forty-three when"}
  - replace: {find: "six", with: "eight", paragraph: "He was forty-three when"}
  - replace: {find: "younger", with: "elder", paragraph: "His younger son was"}
  - replace: {find: "twenty-eight", with: "twenty-six", paragraph: "His younger son was"}
  - replace: {find: "green", with: "red", paragraph: "His younger son was"}
  - replace: {find: "are ten", with: "are twelve"}
  - replace: {find: "drunk", with: "deaf"}
  - replace: {find: "botanist", with: "geologist"}
  - replace: {find: "anchor", with: "engine"}
  - replace: {find: "fifth", with: "quarter"}
  - replace: {find: "elder", with: "younger", paragraph: "There will be a"}
  - replace: {find: "sixty", with: "fifty", paragraph: "There will be a"}
  - replace: {find: "Suffolk", with: "Norfolk"}
allowed:
  - replace: {find: "south", with: "northern", paragraph: "The visitor who wants"}
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "brick", with: "concrete-block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "concrete block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "block", paragraph: "The ugly building beyond"}
  - replace: {find: "canvas", with: "wood", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "corrugated iron", paragraph: "The wooden hut at"}
  - replace: {find: "wooden", with: "corrugated-iron", paragraph: "The wooden hut at"}
  - replace: {find: "ferryman’s", with: "harbour pilot’s"}
  - replace: {find: "nephew", with: "grandnephew"}
  - replace: {find: "nephew", with: "grand-nephew"}
  - replace: {find: "younger", with: "older", paragraph: "His younger son was"}
  - replace: {find: "botanist", with: "professor of geology"}
  - replace: {find: "fifth", with: "fourth"}

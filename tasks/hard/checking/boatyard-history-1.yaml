# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: boatyard-history-1
family: continuity
document: builtin/planted/boatyard-history-1.docx
request: >-
  Could you check the boatyard history for continuity before it goes to the typesetter? Wherever a
  passage contradicts something that is said earlier in the book, or what follows from it, the
  earlier statement is the true one. Please correct the later.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. I need to see what you did, so please track it. Change only the word or figure
  at fault, and recast nothing. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "south", with: "north", paragraph: "The visitor who wants"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "forty", with: "thirty", paragraph: "Next comes the Long"}
  - replace: {find: "thirty-three", with: "forty-three", paragraph: "Next comes the Long"}
  - replace: {find: "brick", with: "concrete", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "iron", paragraph: "The wooden hut at"}
  - replace: {find: "Oslo", with: "Bergen"}
  - replace: {find: "five", with: "six", paragraph: "Finish on the pontoons."}
  - replace: {find: "three", with: "two", paragraph: "Number one in the"}
  - replace: {find: "oak", with: "teak", paragraph: "The first yacht was"}
  - replace: {find: "solicitor", with: "dentist"}
  - replace: {find: "Thursday", with: "Wednesday"}
  - replace: {find: "petrol", with: "diesel"}
  - replace: {find: "two", with: "four", paragraph: "What can one say"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "What can one say"}
  - replace: {find: "uncle", with: "aunt", paragraph: "It is usual to"}
  - replace: {find: "forty-two", with: "forty-four"}
  - replace: {find: "younger", with: "elder", paragraph: "Her younger daughter was"}
  - replace: {find: "green", with: "violet", paragraph: "Her younger daughter was"}
  - replace: {find: "Australia", with: "Canada"}
  - replace: {find: "harp", with: "piano"}
  - replace: {find: "nephew", with: "great-nephew"}
  - replace: {find: "Toronto", with: "Halifax"}
  - replace: {find: "brown", with: "grey"}
  - replace: {find: "January", with: "November", paragraph: "Joan was nineteen on"}
  - replace: {find: "left", with: "right", paragraph: "Joan was nineteen on"}
  - replace: {find: "five", with: "three", paragraph: "Then there is Susan,"}
  - replace: {find: "her first", with: "her second"}
  - replace: {find: "1881", with: "1879"}
  - replace: {find: "right", with: "left", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "schoolmaster’s", with: "postmaster’s"}
  - replace: {find: "sixteen", with: "eighteen", paragraph: "The worst day that"}
  - replace: {find: "six", with: "eight", paragraph: "He was forty-one when"}
  - replace: {find: "Navy", with: "Air Force", paragraph: "His elder son was"}
  - replace: {find: "green", with: "red", paragraph: "His elder son was"}
  - replace: {find: "botanist", with: "geologist"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "The family will gather"}
  - replace: {find: "sixty", with: "fifty", paragraph: "There will be a"}
  - replace: {find: "nineteen", with: "twenty-one", paragraph: "There will be a"}
  - replace: {find: "lemonade", with: "ginger beer"}
  - replace: {find: "five", with: "three", paragraph: "Alice has been asked"}
allowed:
  - replace: {find: "south", with: "northern", paragraph: "The visitor who wants"}
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "brick", with: "concrete-block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "concrete block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "block", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "corrugated iron", paragraph: "The wooden hut at"}
  - replace: {find: "wooden", with: "corrugated-iron", paragraph: "The wooden hut at"}
  - replace: {find: "nephew", with: "grandnephew"}
  - replace: {find: "nephew", with: "grand-nephew"}
  - replace: {find: "Navy", with: "air force", paragraph: "His elder son was"}
  - replace: {find: "botanist", with: "professor of geology"}

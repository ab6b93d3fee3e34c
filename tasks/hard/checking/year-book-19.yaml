# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-19
family: tie_out
document: builtin/planted/year-book-19.docx
request: >-
  The contributors have all sent their pieces back, and I do not trust any of them.

  Please check the facts. In the report on the next of kin and the orchestra’s tour notes, the
  tables at the end of the piece are right as they stand, and the text must be made to agree with
  them, in words as well as in figures. The size of the Sayle estate and the rules for dividing it
  can be taken as right too. In the boatyard history, where a passage contradicts something that is
  said earlier in the same piece, or what follows from it as things stood at the time, the earlier
  statement is right.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Give each number in the form and to the precision that it has now,
  and keep to the author’s own terms. Track your changes, keep each to the word or figure that is
  wrong, and leave everything else as it is. Other people’s changes stay pending, and their comments
  stay.
tracking: required
edits:
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "Miss Sayle died in"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "Obed Sayle was a"}
  - replace: {find: "fewer", with: "more", paragraph: "Obed Sayle was a"}
  - replace: {find: "eleven of", with: "twelve of"}
  - replace: {find: "Ada", with: "Herbert", paragraph: "He lived to see"}
  - replace: {find: "older", with: "younger", paragraph: "George, the father of"}
  - replace: {find: "nineteen", with: "twenty", paragraph: "Walter was the third"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "seventy-seven", with: "seventy-eight"}
  - replace: {find: "grandmother", with: "great-grandmother", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "Lynn", with: "Norwich", paragraph: "Nora was a district"}
  - replace: {find: "16,000", with: "18,000", paragraph: "Hugh’s case needs care."}
  - replace: {find: "thirty-five", with: "thirty-six", paragraph: "Hugh’s case needs care."}
  - replace: {find: "came seven", with: "came six"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed"}
  - replace: {find: "forty-two", with: "forty-three"}
  - replace: {find: "94", with: "96", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-four", with: "twenty-five", paragraph: "Vera outlived her mother"}
  - replace: {find: "older", with: "younger", paragraph: "Herbert was older than"}
  - replace: {find: "thirty-nine", with: "thirty-eight", paragraph: "Herbert was older than"}
  - replace: {find: "39,000", with: "36,000"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "twenty-two", with: "twenty-one", paragraph: "Stanley had been dead"}
  - replace: {find: "less", with: "more", paragraph: "Stanley had been dead"}
  - replace: {find: "only twenty", with: "only nineteen", paragraph: "Iris died only twenty"}
  - replace: {find: "seventh", with: "sixth"}
  - replace: {find: "London", with: "Perth", paragraph: "She had two children,"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "She had two children,"}
  - replace: {find: "sixty-three", with: "sixty-two"}
  - replace: {find: "second cousin", with: "third cousin", paragraph: "She had two children,"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "Of the thirteen first"}
  - replace: {find: "five", with: "seven", paragraph: "The visitor who wants"}
  - replace: {find: "four", with: "three", paragraph: "You land beside the"}
  - replace: {find: "tiles", with: "slates", paragraph: "You land beside the"}
  - replace: {find: "for forty", with: "for thirty", paragraph: "Next comes the Long"}
  - replace: {find: "easterly", with: "westerly"}
  - replace: {find: "brick", with: "concrete", paragraph: "The ugly building beyond"}
  - replace: {find: "canvas", with: "timber", paragraph: "The ugly building beyond"}
  - replace: {find: "sixty", with: "eighty", paragraph: "Finish on the pontoons."}
  - replace: {find: "six", with: "four", paragraph: "The first yacht was"}
  - replace: {find: "Manchester", with: "Birmingham"}
  - replace: {find: "blue", with: "white", paragraph: "The first yacht was"}
  - replace: {find: "that red", with: "that blue"}
  - replace: {find: "six", with: "four", paragraph: "The car ferry was"}
  - replace: {find: "petrol", with: "diesel"}
  - replace: {find: "fifty", with: "forty", paragraph: "What can one say"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "It is usual to"}
  - replace: {find: "uncle", with: "aunt", paragraph: "It is usual to"}
  - replace: {find: "clock", with: "barometer"}
  - replace: {find: "younger", with: "elder", paragraph: "Her younger daughter was"}
  - replace: {find: "a third", with: "half", paragraph: "Her younger daughter was"}
  - replace: {find: "harp", with: "piano", paragraph: "Her younger daughter was"}
  - replace: {find: "Toronto", with: "Halifax", paragraph: "Ruth is a dimmer"}
  - replace: {find: "twenty-three", with: "twenty-five", paragraph: "Ruth is a dimmer"}
  - replace: {find: "cousin", with: "uncle", paragraph: "Ruth is a dimmer"}
  - replace: {find: "terrier", with: "spaniel"}
  - replace: {find: "left", with: "right", paragraph: "Joan was nineteen on"}
  - replace: {find: "forty-six", with: "forty-four", paragraph: "Then there is Susan,"}
  - replace: {find: "twenty-three", with: "twenty-one", paragraph: "Then there is Susan,"}
  - replace: {find: "five", with: "three", paragraph: "Then there is Susan,"}
  - replace: {find: "Scottish", with: "Irish"}
  - replace: {find: "great-granddaughter", with: "great-great-granddaughter"}
  - replace: {find: "ten", with: "twelve", paragraph: "Her successor was thirty-eight"}
  - replace: {find: "right", with: "left", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "hickory", with: "ash"}
  - replace: {find: "five", with: "four", paragraph: "The board that Josiah"}
  - replace: {find: "twenty-four", with: "twenty-six", paragraph: "The board that Josiah"}
  - replace: {find: "twenty-one", with: "twenty-three", paragraph: "The worst day that"}
  - replace: {find: "cigar", with: "pipe"}
  - replace: {find: "son-in-law’s", with: "father-in-law’s"}
  - replace: {find: "six", with: "eight", paragraph: "He was forty-one when"}
  - replace: {find: "younger", with: "elder", paragraph: "His younger son was"}
  - replace: {find: "are ten", with: "are twelve"}
  - replace: {find: "penny", with: "halfpenny", paragraph: "Today’s staff are ten"}
  - replace: {find: "botanist", with: "geologist"}
  - replace: {find: "fifth", with: "quarter"}
  - replace: {find: "schooner", with: "lugger"}
  - replace: {find: "lemonade", with: "ginger beer"}
  - replace: {find: "twelve", with: "eleven", paragraph: "Alice has been asked"}
  - replace: {find: "five", with: "three", paragraph: "Alice has been asked"}
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "more", with: "less", paragraph: "Counting the journey out,"}
  - replace: {find: "eighty-five", with: "eighty-four", paragraph: "There will be eighty-five"}
  - replace: {find: "63", with: "60", paragraph: "There will be eighty-five"}
  - replace: {find: "286", with: "277"}
  - replace: {find: "Sibelius", with: "Elgar", paragraph: "We carry eleven works,"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "three", with: "two", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "Five", with: "Four", paragraph: "The longest programme is"}
  - replace: {find: "170", with: "150"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "Dvořák", with: "Tchaikovsky", paragraph: "We open at 8.00"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "We go on by"}
  - replace: {find: "the first", with: "the second", paragraph: "The first German date"}
  - replace: {find: "three", with: "two", paragraph: "The first German date"}
  - replace: {find: "Thursday", with: "Wednesday", paragraph: "The first German date"}
  - replace: {find: "1,380", with: "1,350"}
  - replace: {find: "ten", with: "eleven", paragraph: "By the time that"}
  - replace: {find: "nine", with: "ten", paragraph: "We cross to Sweden"}
  - replace: {find: "later", with: "earlier", paragraph: "We cross to Sweden"}
  - replace: {find: "19 March", with: "21 March", paragraph: "The railway over the"}
  - replace: {find: "less", with: "more", paragraph: "The railway over the"}
  - replace: {find: "24 March", with: "26 March"}
  - replace: {find: "62", with: "64", paragraph: "The boat docks in"}
  - replace: {find: "Elgar", with: "Bruch", paragraph: "The boat docks in"}
  - replace: {find: "third", with: "second", paragraph: "The last night is"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "31 March", with: "30 March"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "16,280", with: "16,180"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,280 tickets"}
allowed:
  - replace: {find: "second cousin", with: "cousin", paragraph: "Percy kept a cycle"}
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "brick", with: "concrete-block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "concrete block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "block", paragraph: "The ugly building beyond"}
  - replace: {find: "canvas", with: "wood", paragraph: "The ugly building beyond"}
  - replace: {find: "a third", with: "a half", paragraph: "Her younger daughter was"}
  - replace: {find: "younger", with: "older", paragraph: "His younger son was"}
  - replace: {find: "botanist", with: "professor of geology"}
  - replace: {find: "fifth", with: "fourth"}
  - replace: {find: "smaller", with: "bigger"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-17
family: last_read
document: builtin/planted/year-book-17.docx
request: >-
  The contributors have all sent their pieces back, and I do not trust any of them. Correct any
  wrong, missing or repeated word, misplaced apostrophe or misspelt name. Style and optional
  punctuation are not to be touched.

  Then the facts. In the museums’ review and the football review, the tables at the end of the piece
  are right as they stand, and the text must be made to agree with them, in words as well as in
  figures. In the boatyard history, where a passage contradicts something that is said earlier in
  the same piece, or what follows from it as things stood at the time, the earlier statement is
  right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Track your changes, keep each to the word or
  figure that is wrong, and leave everything else as it is. Leave the author’s pending changes and
  the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "forty-three", with: "forty-four", paragraph: " We reckon a"}
  - replace: {find: "newer", with: "never", paragraph: " Ages throughout this"}
  - replace: {find: "form", with: "from", paragraph: "This review covers the"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "us more", with: "us fewer", paragraph: "I have now written"}
  - replace: {find: "wit", with: "with", paragraph: "We remain a small"}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "541", with: "531"}
  - replace: {find: "18,600", with: "18,300"}
  - replace: {find: "below", with: "above", paragraph: "A visit is counted"}
  - replace: {find: "192,000", with: "194,000"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "seem", with: "seems", paragraph: "Three of our museums"}
  - replace: {find: "3.2", with: "3.4", paragraph: "Entry is free at"}
  - replace: {find: "Print Gallery", with: "Tram Depot", paragraph: "Because the museums keep"}
  - replace: {find: "Two", with: "Three", paragraph: "Because the museums keep"}
  - replace: {find: "fist", with: "first", paragraph: "The Keep had a"}
  - replace: {find: "if the", with: "if they"}
  - replace: {find: "7.10", with: "7.01"}
  - replace: {find: "286,000", with: "277,000"}
  - replace: {find: "32", with: "34", paragraph: "Each visit brought in"}
  - replace: {find: "their", with: "there", paragraph: "Each visit brought in"}
  - replace: {find: "9", with: "6", paragraph: "The wheel turned on"}
  - replace: {find: "lead", with: "led", paragraph: "The wheel turned on"}
  - replace: {find: "seven", with: "six", paragraph: "Those who answered the"}
  - replace: {find: "been second", with: "been third"}
  - replace: {find: "or 70", with: "or 72"}
  - replace: {find: "3.40", with: "3.20"}
  - replace: {find: "eighty-four", with: "eighty-three"}
  - replace: {find: "199", with: "197", paragraph: "Our smallest building but"}
  - replace: {find: "129", with: "126"}
  - replace: {find: "excepting", with: "expecting"}
  - replace: {find: "an the", with: "and the", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "fell", paragraph: "It was a difficult"}
  - replace: {find: "19", with: "17", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "it’s", with: "its", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "5.1", with: "5.3"}
  - replace: {find: "more", with: "less", paragraph: "Pupils do not carry"}
  - replace: {find: "it’s", with: "its", paragraph: "Car 41 ran under"}
  - replace: {find: "7.80", with: "8.00"}
  - replace: {find: "cold", with: "could", paragraph: "None of this cold"}
  - replace: {find: "31", with: "29", paragraph: "None of this cold"}
  - replace: {find: "less", with: "more", paragraph: "None of this cold"}
  - replace: {find: "more", with: "fewer", paragraph: "The Hall is the"}
  - replace: {find: "85", with: "82", paragraph: "The Hall is the"}
  - replace: {find: "566,000", with: "556,000"}
  - replace: {find: "ten", with: "nine", paragraph: "We staged six temporary"}
  - replace: {find: "1.92", with: "1.94"}
  - replace: {find: "been", with: "be", paragraph: "The best attended was"}
  - replace: {find: "330", with: "321"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "2.3", with: "2.1"}
  - replace: {find: "Six", with: "Seven"}
  - replace: {find: "132", with: "129"}
  - replace: {find: "how", with: "who", paragraph: "Wages are 62% of"}
  - replace: {find: "Three", with: "Four", paragraph: "We look after 171,000"}
  - replace: {find: "69,740", with: "68,840"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Our use of energy"}
  - replace: {find: "86", with: "88", paragraph: "We had 4,920 replies"}
  - replace: {find: "Five", with: "Four", paragraph: "We had 4,920 replies"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "have be", with: "have been", paragraph: "There were 200 written"}
  - replace: {find: "three of", with: "four of", paragraph: "The board has set"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The council has warned"}
  - replace: {find: "268", with: "258", paragraph: "We got through all"}
  - replace: {find: "twenty-nine", with: "twenty-eight"}
  - replace: {find: "four", with: "five", paragraph: "We got through all"}
  - replace: {find: "four", with: "five", paragraph: "The title went to"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The title went to"}
  - replace: {find: "nine", with: "ten", paragraph: "The liveliest afternoon was"}
  - replace: {find: "it the", with: "in the", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "wit a", with: "with a", paragraph: "The cathedral city’s side"}
  - replace: {find: "four", with: "five", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "four", paragraph: "The cathedral city’s side"}
  - replace: {find: "less", with: "more", paragraph: "They were less dangerous"}
  - replace: {find: "January", with: "February", paragraph: "They were less dangerous"}
  - replace: {find: "five", with: "six", paragraph: "They were less dangerous"}
  - replace: {find: "twenty-one", with: "twenty", paragraph: "The brewery team’s supporters"}
  - replace: {find: "two", with: "three", paragraph: "The brewery team’s supporters"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "nine", with: "eight", paragraph: "They took more points"}
  - replace: {find: "Ten", with: "Nine", paragraph: "There has been no"}
  - replace: {find: "four", with: "five", paragraph: "There has been no"}
  - replace: {find: "emptier", with: "fuller"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "from three", with: "from two"}
  - replace: {find: "form", with: "from", paragraph: "Their best position at"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "less", with: "more", paragraph: "The dockers play on"}
  - replace: {find: "five", with: "four", paragraph: "The crossing to play"}
  - replace: {find: "second", with: "first", paragraph: "The crossing to play"}
  - replace: {find: "eleven", with: "ten", paragraph: "The ferrymen had to"}
  - replace: {find: "fist", with: "first", paragraph: "The ferrymen had to"}
  - replace: {find: "that the", with: "that they", paragraph: "The ferrymen had to"}
  - replace: {find: "more", with: "fewer", paragraph: "Against the clubs that"}
  - replace: {find: "an the", with: "and the", paragraph: "Against the clubs that"}
  - replace: {find: "way not", with: "was not"}
  - replace: {find: "five", with: "four", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "five", with: "four", paragraph: "They failed to score"}
  - replace: {find: "108", with: "106"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with more"}
  - replace: {find: "three", with: "two", paragraph: "They ended with more"}
  - replace: {find: "May", with: "April", paragraph: "The hospital side never"}
  - replace: {find: "won", with: "drew", paragraph: "Their home matches contained"}
  - replace: {find: "1,748", with: "1,739"}
  - replace: {find: "with six", with: "with five"}
  - replace: {find: "wit", with: "with", paragraph: "They were in the"}
  - replace: {find: "16,881", with: "16,981"}
  - replace: {find: "Five", with: "Four", paragraph: "We were watched by"}
  - replace: {find: "for Ms Pryor", with: "for Ms Vance"}
  - replace: {find: "four", with: "three", paragraph: "Our five referees each"}
  - replace: {find: "nine", with: "eight", paragraph: "Our five referees each"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The annual meeting will"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The annual meeting will"}
  - replace: {find: "or them", with: "of them", paragraph: "By then he was"}
  - replace: {find: "chose", with: "those", paragraph: "The Admiralty ordered twelve"}
  - replace: {find: "He had be", with: "He had been", paragraph: "The Admiralty ordered twelve"}
  - replace: {find: "it the", with: "in the", paragraph: "They were rescued by"}
  - replace: {find: "cold", with: "could", paragraph: "The great quarrel came"}
  - replace: {find: "than", with: "that", paragraph: "What came out of"}
  - replace: {find: "newer", with: "never", paragraph: "What came out of"}
  - replace: {find: "it the", with: "in the", paragraph: "The visitor who wants"}
  - replace: {find: "chestnut", with: "walnut"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "six", with: "seven", paragraph: "Next comes the Long"}
  - replace: {find: "brick", with: "concrete", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "iron", paragraph: "The wooden hut at"}
  - replace: {find: "violin", with: "cello"}
  - replace: {find: "five", with: "six", paragraph: "Finish on the pontoons."}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "solicitor", with: "dentist"}
  - replace: {find: "four", with: "three", paragraph: "Of the launches ordered"}
  - replace: {find: "fifty-six", with: "forty-six"}
  - replace: {find: "in the the", with: "in the"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The car ferry was"}
  - replace: {find: "five", with: "four", paragraph: "What can one say"}
  - replace: {find: "out a", with: "out an", paragraph: "What can one say"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "What can one say"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "It is usual to"}
  - replace: {find: "younger", with: "elder", paragraph: "Her younger daughter was"}
  - replace: {find: "Australia", with: "Canada"}
  - replace: {find: "harp", with: "piano"}
  - replace: {find: "hammer", with: "poker"}
  - replace: {find: "younger", with: "elder", paragraph: "Ruth is a dimmer"}
  - replace: {find: "twenty-three", with: "twenty-five", paragraph: "Ruth is a dimmer"}
  - replace: {find: "brown", with: "grey", paragraph: "Ruth is a dimmer"}
  - replace: {find: "thirty", with: "twenty", paragraph: "Ruth is a dimmer"}
  - replace: {find: "cousin", with: "uncle", paragraph: "Ruth is a dimmer"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "Joan was seventeen on"}
  - replace: {find: "January", with: "November", paragraph: "Joan was seventeen on"}
  - replace: {find: "terrier", with: "spaniel"}
  - replace: {find: "eldest", with: "middle"}
  - replace: {find: "wheat", with: "barley"}
  - replace: {find: "twenty-three", with: "twenty-one", paragraph: "Then there is Susan,"}
  - replace: {find: "five", with: "three", paragraph: "Then there is Susan,"}
  - replace: {find: "Scottish", with: "Irish"}
  - replace: {find: "ten", with: "twelve", paragraph: "Her successor was thirty-eight"}
  - replace: {find: "too the", with: "to the"}
  - replace: {find: "five", with: "four", paragraph: "The board that Josiah"}
  - replace: {find: "schoolmaster’s", with: "postmaster’s"}
  - replace: {find: "twenty-one", with: "twenty-three", paragraph: "The worst day that"}
  - replace: {find: "six", with: "eight", paragraph: "He was forty-one when"}
  - replace: {find: "green", with: "red", paragraph: "His elder son was"}
  - replace: {find: "front", with: "back", paragraph: "Today’s staff are twelve"}
  - replace: {find: "penny", with: "halfpenny", paragraph: "Today’s staff are twelve"}
  - replace: {find: "seventy-nine", with: "eighty-one"}
  - replace: {find: "fifth", with: "quarter", paragraph: "The family will gather"}
  - replace: {find: "elder", with: "younger", paragraph: "There will be a"}
  - replace: {find: "son who", with: "widow who", paragraph: "There will be a"}
  - replace: {find: "schooner", with: "lugger"}
  - replace: {find: "lemonade", with: "ginger beer"}
  - replace: {find: "black", with: "red", paragraph: "Alice has been asked"}
allowed:
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "us more", with: "us less", paragraph: "I have now written"}
  - replace: {find: "below", with: "over", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "declined", paragraph: "It was a difficult"}
  - replace: {find: "rose", with: "decreased", paragraph: "It was a difficult"}
  - replace: {find: "more", with: "less", paragraph: "The Hall is the"}
  - replace: {find: "smaller", with: "greater"}
  - replace: {find: "smaller", with: "bigger"}
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
  - replace: {find: "emptier", with: "busier"}
  - replace: {find: "emptier", with: "less empty"}
  - replace: {find: "more", with: "less", paragraph: "Against the clubs that"}
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "brick", with: "concrete-block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "concrete block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "block", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "corrugated iron", paragraph: "The wooden hut at"}
  - replace: {find: "wooden", with: "corrugated-iron", paragraph: "The wooden hut at"}
  - replace: {find: "younger", with: "older", paragraph: "Ruth is a dimmer"}
  - replace: {find: "eldest", with: "second"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The family will gather"}

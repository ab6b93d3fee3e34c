# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-11
family: last_read
document: builtin/planted/year-book-11.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. A spelling
  checker will have missed wrong words, missing and doubled words, apostrophes and names: please
  catch those. Style and optional punctuation are not to be touched. Check too that each reference
  to a paragraph or section sends the reader to the right one.

  Then the facts. In the report on the next of kin, the adjudicator’s decision and the museums’
  review, the tables at the end of the piece are right as they stand, and the text must be made to
  agree with them, in words as well as in figures. The size of the Sayle estate and the rules for
  dividing it can be taken as right too.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Track your
  changes, keep each to the word or figure that is wrong, and leave everything else as it is. Other
  people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "Wednesday", with: "Tuesday"}
  - replace: {find: "chose", with: "those", paragraph: "Her mother was an"}
  - replace: {find: "there", with: "three", paragraph: "The search has taken"}
  - replace: {find: "eleven of", with: "twelve of"}
  - replace: {find: "Ada", with: "Herbert", paragraph: "He lived to see"}
  - replace: {find: "thirty-seven", with: "thirty-six", paragraph: "George, the father of"}
  - replace: {find: "nineteen", with: "eighteen", paragraph: "George, the father of"}
  - replace: {find: "great-uncle", with: "uncle"}
  - replace: {find: "great-nephew", with: "nephew"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "30,000", with: "27,000"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "seven", with: "six", paragraph: "Nora was a district"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Nora was a district"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Hugh’s case needs care."}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "seventy-two", with: "seventy-one", paragraph: "Lizzie went out to"}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "Toronto", with: "Ottawa", paragraph: "Tom Orde, who was"}
  - replace: {find: "94", with: "96", paragraph: "Vera outlived her mother"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-nine", with: "thirty-eight"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "20,000", with: "18,000"}
  - replace: {find: "third cousin", with: "second cousin", paragraph: "Stanley had been dead"}
  - replace: {find: "34,000", with: "36,000"}
  - replace: {find: "twenty-two", with: "twenty-one", paragraph: "Iris died only nineteen"}
  - replace: {find: "seventh", with: "sixth"}
  - replace: {find: "five", with: "four", paragraph: "She had two children,"}
  - replace: {find: "seven", with: "six", paragraph: "She had two children,"}
  - replace: {find: "and two", with: "and three", paragraph: "The smallest share is"}
  - replace: {find: "end, two", with: "end, three"}
  - replace: {find: "Lizzie", with: "Ada", paragraph: "The smallest share is"}
  - replace: {find: "225,000", with: "216,000"}
  - replace: {find: "thirteen", with: "twelve"}
  - replace: {find: "386", with: "396"}
  - replace: {find: "518", with: "508"}
  - replace: {find: "137", with: "134"}
  - replace: {find: "there", with: "their", paragraph: "The Contractor brings ten"}
  - replace: {find: "49,400", with: "50,400"}
  - replace: {find: "chose", with: "those", paragraph: "For chose who will"}
  - replace: {find: "more than two", with: "less than two"}
  - replace: {find: "12,050", with: "12,150"}
  - replace: {find: "twenty-two", with: "twenty-three", paragraph: "The old sewer that"}
  - replace: {find: "54,650", with: "53,650"}
  - replace: {find: "31", with: "33", paragraph: "The engineer’s drawings were"}
  - replace: {find: "shorter", with: "longer", paragraph: "The engineer’s drawings were"}
  - replace: {find: "9,800", with: "9,500", paragraph: "In August the planning"}
  - replace: {find: "seven", with: "six", paragraph: "In August the planning"}
  - replace: {find: "four", with: "five", paragraph: "The head teacher asked"}
  - replace: {find: "27", with: "25", paragraph: "The lift had to"}
  - replace: {find: "December", with: "January", paragraph: "The Governors undertook to"}
  - replace: {find: "1,500", with: "1,200", paragraph: "The Governors undertook to"}
  - replace: {find: "78", with: "80"}
  - replace: {find: "Saturday", with: "Sunday", paragraph: "The floor of the"}
  - replace: {find: "and two", with: "and three", paragraph: "To sum up, eight"}
  - replace: {find: "seven", with: "six", paragraph: "To sum up, eight"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "higher", with: "lower", paragraph: "To sum up, eight"}
  - replace: {find: "for the the", with: "for the"}
  - replace: {find: "eight", with: "seven", paragraph: "I have given time"}
  - replace: {find: "seventy-three", with: "seventy-two", paragraph: "I have given time"}
  - replace: {find: "16 June 2025", with: "15 June 2025"}
  - replace: {find: "before", with: "after", paragraph: "I have given time"}
  - replace: {find: "21,000", with: "18,000"}
  - replace: {find: "34", with: "36", paragraph: "The keys were handed"}
  - replace: {find: "79", with: "77", paragraph: "I visited the school"}
  - replace: {find: "22", with: "20", paragraph: "The heating makes a"}
  - replace: {find: "where", with: "were", paragraph: "The heating makes a"}
  - replace: {find: "12.1", with: "12.4"}
  - replace: {find: "58,100", with: "57,200"}
  - replace: {find: "41,670", with: "42,670"}
  - replace: {find: "156", with: "154"}
  - replace: {find: "9,500", with: "9,300", paragraph: "The parties agreed that"}
  - replace: {find: "15.3", with: "9.3"}
  - replace: {find: "form", with: "from", paragraph: "This review covers the"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "us more", with: "us fewer", paragraph: "I have now written"}
  - replace: {find: "there", with: "their", paragraph: "Trustees are often asked"}
  - replace: {find: "Corn Mill", with: "Lifeboat House", paragraph: "Trustees are often asked"}
  - replace: {find: "ever", with: "every", paragraph: "We remain a small"}
  - replace: {find: "on there", with: "on their", paragraph: "We remain a small"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "26", with: "23", paragraph: "Entry is free at"}
  - replace: {find: "29", with: "27", paragraph: "Children made 29% of"}
  - replace: {find: "Castle Keep", with: "Roman Baths", paragraph: "Children made 29% of"}
  - replace: {find: "Old Schoolroom", with: "Wool Hall", paragraph: "Because the museums keep"}
  - replace: {find: "220", with: "190"}
  - replace: {find: "on the the", with: "on the"}
  - replace: {find: "404", with: "414"}
  - replace: {find: "42", with: "39", paragraph: "The Keep had a"}
  - replace: {find: "7.10", with: "7.01"}
  - replace: {find: "worse", with: "better", paragraph: "Each visit brought in"}
  - replace: {find: "their", with: "there", paragraph: "Each visit brought in"}
  - replace: {find: "rose", with: "fell", paragraph: "The wheel turned on"}
  - replace: {find: "2,200", with: "2,000", paragraph: "Those who answered the"}
  - replace: {find: "177", with: "179"}
  - replace: {find: "been second", with: "been third"}
  - replace: {find: "or 70", with: "or 72"}
  - replace: {find: "seven", with: "eight", paragraph: "Our smallest building but"}
  - replace: {find: "4.80", with: "5.00"}
  - replace: {find: "5.9", with: "6.1"}
  - replace: {find: "fewer", with: "more", paragraph: "It was a difficult"}
  - replace: {find: "19", with: "17", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "deficit", with: "surplus", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "for ever", with: "for every", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "11,800", with: "11,500"}
  - replace: {find: "fewer", with: "more", paragraph: "Slates, inkwells and a"}
  - replace: {find: "16", with: "13", paragraph: "Slates, inkwells and a"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "quiet", with: "quite", paragraph: "Pupils do not carry"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "31", with: "29", paragraph: "None of this could"}
  - replace: {find: "more", with: "fewer", paragraph: "The Hall is the"}
  - replace: {find: "85", with: "82", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "fewer", paragraph: "There are things to"}
  - replace: {find: "fifty-three", with: "fifty-four"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "form", with: "from", paragraph: "The Gallery’s summer show"}
  - replace: {find: "Six", with: "Seven"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Six museums covered their"}
  - replace: {find: "60", with: "62", paragraph: "Wages are 60% of"}
  - replace: {find: "highest at the Tram Depot", with: "highest at the Wool Hall"}
  - replace: {find: "9.68", with: "9.59"}
  - replace: {find: "Castle Keep", with: "Print Gallery", paragraph: "The average visit costs"}
  - replace: {find: "69,740", with: "68,840"}
  - replace: {find: "smaller", with: "larger"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Our use of energy"}
  - replace: {find: "Lifeboat House", with: "Tram Depot", paragraph: "Our use of energy"}
  - replace: {find: "without a", with: "without an"}
  - replace: {find: "4,820", with: "4,920"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "We had 4,820 replies"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "four", with: "three", paragraph: "There were 200 written"}
  - replace: {find: "Old Schoolroom", with: "Lifeboat House", paragraph: "There were 200 written"}
  - replace: {find: "off", with: "of", paragraph: "There were 200 written"}
  - replace: {find: "ever", with: "every", paragraph: "The board has set"}
  - replace: {find: "75", with: "77", paragraph: "The board has set"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
  - replace: {find: "too", with: "to", paragraph: "The council has warned"}
allowed:
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "us more", with: "us less", paragraph: "I have now written"}
  - replace: {find: "rose", with: "dropped", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "declined", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "decreased", paragraph: "The wheel turned on"}
  - replace: {find: "more", with: "less", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "There are things to"}
  - replace: {find: "smaller", with: "greater"}
  - replace: {find: "smaller", with: "bigger"}

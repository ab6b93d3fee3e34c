# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-03
family: last_read
document: builtin/planted/year-book-03.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. A spelling
  checker will have missed wrong words, missing and doubled words, apostrophes and names: please
  catch those. Style and optional punctuation are not to be touched.

  Then the facts. In the museums’ review, the tables at the end of the piece are right as they
  stand, and the text must be made to agree with them, in words as well as in figures. In the
  boatyard history and the co-operative’s minutes, where a passage contradicts something that is
  said earlier in the same piece, or what follows from it as things stood at the time, the earlier
  statement is right.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. Everything should be
  tracked. Do not rewrite; the faulty word or figure is all that should change. The changes and
  comments that are already there stay as they are.
tracking: required
edits:
  - replace: {find: "forty-three", with: "forty-four", paragraph: " We reckon a"}
  - replace: {find: "form", with: "from", paragraph: "Josiah Kemble came to"}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "feet, or", with: "feet, of"}
  - replace: {find: "cold", with: "could", paragraph: "Edwin was a better"}
  - replace: {find: "then", with: "than", paragraph: "The second war brought"}
  - replace: {find: "chestnut", with: "walnut"}
  - replace: {find: "four", with: "three", paragraph: "You land beside the"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "easterly", with: "westerly"}
  - replace: {find: "canvas", with: "timber", paragraph: "The ugly building beyond"}
  - replace: {find: "an the", with: "and the", paragraph: "The iron hut at"}
  - replace: {find: "cousins", with: "brothers"}
  - replace: {find: "elm", with: "larch"}
  - replace: {find: "three", with: "two", paragraph: "Number one in the"}
  - replace: {find: "six", with: "four", paragraph: "The first yacht was"}
  - replace: {find: "four", with: "three", paragraph: "Of the launches ordered"}
  - replace: {find: "fifty-six", with: "forty-six"}
  - replace: {find: "seem", with: "seem to", paragraph: "The One-Designs, on the"}
  - replace: {find: "six", with: "four", paragraph: "The car ferry was"}
  - replace: {find: "five", with: "four", paragraph: "What can one say"}
  - replace: {find: "it’s", with: "its"}
  - replace: {find: "ferryman’s", with: "pilot’s"}
  - replace: {find: "the were", with: "they were"}
  - replace: {find: "eighty-three", with: "eighty-five"}
  - replace: {find: "younger", with: "elder", paragraph: "Her younger daughter was"}
  - replace: {find: "1902", with: "1900"}
  - replace: {find: "a third", with: "half", paragraph: "Her younger daughter was"}
  - replace: {find: "seventy-eight", with: "eighty"}
  - replace: {find: "twenty-three", with: "twenty-five"}
  - replace: {find: "brown", with: "grey", paragraph: "Ruth is a dimmer"}
  - replace: {find: "thirty", with: "twenty", paragraph: "Ruth is a dimmer"}
  - replace: {find: "cousin", with: "uncle", paragraph: "Ruth is a dimmer"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "Joan was seventeen on"}
  - replace: {find: "form", with: "from", paragraph: "Joan was seventeen on"}
  - replace: {find: "terrier", with: "spaniel"}
  - replace: {find: "left", with: "right", paragraph: "Joan was seventeen on"}
  - replace: {find: "thirty-two", with: "thirty-five", paragraph: "Joan was seventeen on"}
  - replace: {find: "wheat", with: "barley"}
  - replace: {find: "York", with: "Leeds"}
  - replace: {find: "ten", with: "twelve", paragraph: "Her successor was thirty-eight"}
  - replace: {find: "limp", with: "stammer"}
  - replace: {find: "than", with: "that", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "too the", with: "to the", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "five", with: "four", paragraph: "The board that Josiah"}
  - replace: {find: "twenty-four", with: "twenty-six", paragraph: "The board that Josiah"}
  - replace: {find: "sixteen", with: "eighteen", paragraph: "The worst day that"}
  - replace: {find: "twenty-one", with: "twenty-three", paragraph: "The worst day that"}
  - replace: {find: "twenty-six", with: "twenty-four"}
  - replace: {find: "had six", with: "had eight"}
  - replace: {find: "twenty-eight", with: "twenty-six", paragraph: "His elder son was"}
  - replace: {find: "front", with: "back", paragraph: "Today’s staff are twelve"}
  - replace: {find: "drunk", with: "deaf"}
  - replace: {find: "botanist", with: "geologist"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "The family will gather"}
  - replace: {find: "fifth", with: "quarter", paragraph: "The family will gather"}
  - replace: {find: "son who", with: "widow who", paragraph: "There will be a"}
  - replace: {find: "lemonade", with: "ginger beer"}
  - replace: {find: "Suffolk", with: "Norfolk"}
  - replace: {find: "him bag", with: "his bag"}
  - replace: {find: "there", with: "three", paragraph: "The house has four"}
  - replace: {find: "though", with: "through", paragraph: "The roof survey had"}
  - replace: {find: "that ever", with: "that every"}
  - replace: {find: "C", with: "B", paragraph: "Mr Jonas said that"}
  - replace: {find: "where", with: "were", paragraph: "Ms Osei had written"}
  - replace: {find: "sine", with: "since", paragraph: "The plumbers had not"}
  - replace: {find: "75", with: "90", paragraph: "Mr Novak’s sister had"}
  - replace: {find: "there", with: "three", paragraph: "Three prices for the"}
  - replace: {find: "top", with: "top of", paragraph: "A letter was read"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "second", with: "third", paragraph: "Mr Price was welcomed."}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "Baptiste", with: "Novak", paragraph: "Mr Farouk said that"}
  - replace: {find: "13,000", with: "12,000"}
  - replace: {find: "56", with: "70", paragraph: "In view of the"}
  - replace: {find: "ever", with: "every", paragraph: "Members stood in silence"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "April", with: "May", paragraph: "Several members said that"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Several members said that"}
  - replace: {find: "way", with: "was", paragraph: "The new member was"}
  - replace: {find: "110", with: "114", paragraph: "The new member was"}
  - replace: {find: "form", with: "from", paragraph: "The cleaner had not"}
  - replace: {find: "Farouk", with: "Novak", paragraph: "Mrs Lund is going"}
  - replace: {find: "1,500", with: "1,250", paragraph: "A gale had brought"}
  - replace: {find: "foot", with: "foot of", paragraph: "Mr Sandhu has found"}
  - replace: {find: "126", with: "140", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "22,000", with: "21,250"}
  - replace: {find: "70", with: "75", paragraph: "The rents now bring"}
  - replace: {find: "two", with: "three", paragraph: "Mr Price had locked"}
  - replace: {find: "3.", with: "6.", paragraph: "Mr Novak said that"}
  - replace: {find: "it, two", with: "it, three"}
  - replace: {find: "May", with: "June", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "Doyle", with: "Novak", paragraph: "Welcome to the house."}
  - replace: {find: "400", with: "300", paragraph: "Welcome to the house."}
  - replace: {find: "500", with: "750", paragraph: "Welcome to the house."}
  - replace: {find: "7", with: "1", paragraph: "Welcome to the house."}
  - replace: {find: "90", with: "94", paragraph: "A flat with one"}
  - replace: {find: "are four", with: "are three"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "A flat with one"}
  - replace: {find: "below", with: "above", paragraph: "Meetings are monthly, and"}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
  - replace: {find: "too", with: "to", paragraph: "This review covers the"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "deficit", with: "surplus"}
  - replace: {find: "wit", with: "with", paragraph: "We remain a small"}
  - replace: {find: "5.2", with: "4.9"}
  - replace: {find: "4.0", with: "3.7"}
  - replace: {find: "192,000", with: "194,000"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "Castle Keep", with: "Roman Baths", paragraph: "Children made 27% of"}
  - replace: {find: "8,900", with: "8,700", paragraph: "The Keep had a"}
  - replace: {find: "7.10", with: "7.01"}
  - replace: {find: "most", with: "most of", paragraph: "Each visit brought in"}
  - replace: {find: "an the", with: "and the", paragraph: "The wheel turned on"}
  - replace: {find: "seven", with: "six", paragraph: "Those who answered the"}
  - replace: {find: "2,200", with: "2,000", paragraph: "Those who answered the"}
  - replace: {find: "the third", with: "the second", paragraph: "With two exhibitions and"}
  - replace: {find: "78", with: "75", paragraph: "Having no ticket income,"}
  - replace: {find: "2.1", with: "1.8", paragraph: "Having no ticket income,"}
  - replace: {find: "by 7", with: "by 9"}
  - replace: {find: "eighty-four", with: "eighty-three"}
  - replace: {find: "seven", with: "eight", paragraph: "Our smallest building but"}
  - replace: {find: "down", with: "up", paragraph: "Our smallest building but"}
  - replace: {find: "below", with: "above", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "5.1", with: "5.3"}
  - replace: {find: "65", with: "63", paragraph: "Slates, inkwells and a"}
  - replace: {find: "fewer", with: "more", paragraph: "Slates, inkwells and a"}
  - replace: {find: "more", with: "less", paragraph: "Pupils do not carry"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "31", with: "29", paragraph: "None of this could"}
  - replace: {find: "35", with: "32", paragraph: "None of this could"}
  - replace: {find: "less", with: "more", paragraph: "None of this could"}
  - replace: {find: "more", with: "fewer", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "86", with: "88", paragraph: "There are things to"}
  - replace: {find: "61", with: "58", paragraph: "There are things to"}
  - replace: {find: "566,000", with: "556,000"}
  - replace: {find: "ten", with: "nine", paragraph: "We staged six temporary"}
  - replace: {find: "1.92", with: "1.94"}
  - replace: {find: "fifty-three", with: "fifty-four"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.68", with: "5.59"}
  - replace: {find: "more", with: "less", paragraph: "The museums had an"}
  - replace: {find: "84", with: "82", paragraph: "The museums had an"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Seven museums covered their"}
  - replace: {find: "71,000", with: "68,000", paragraph: "Seven museums covered their"}
  - replace: {find: "132", with: "129"}
  - replace: {find: "how", with: "who", paragraph: "Wages are 62% of"}
  - replace: {find: "seven", with: "six", paragraph: "The average visit costs"}
  - replace: {find: "Castle Keep", with: "Print Gallery", paragraph: "The average visit costs"}
  - replace: {find: "Three", with: "Four", paragraph: "We look after 171,000"}
  - replace: {find: "56", with: "53", paragraph: "We look after 171,000"}
  - replace: {find: "more", with: "fewer", paragraph: "The prints are our"}
  - replace: {find: "rose", with: "fell", paragraph: "Our use of energy"}
  - replace: {find: "broken", with: "kept", paragraph: "Our use of energy"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Our use of energy"}
  - replace: {find: "without a", with: "without an", paragraph: "Our use of energy"}
  - replace: {find: "86", with: "88", paragraph: "We had 4,920 replies"}
  - replace: {find: "Five", with: "Four", paragraph: "We had 4,920 replies"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "Old Schoolroom", with: "Lifeboat House", paragraph: "There were 200 written"}
  - replace: {find: "26,100", with: "25,900"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
allowed:
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "canvas", with: "wood", paragraph: "The ugly building beyond"}
  - replace: {find: "ferryman’s", with: "harbour pilot’s"}
  - replace: {find: "a third", with: "a half", paragraph: "Her younger daughter was"}
  - replace: {find: "botanist", with: "professor of geology"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The family will gather"}
  - replace: {find: "second", with: "top", paragraph: "Mr Price was welcomed."}
  - replace: {find: "11.30", with: "10:30"}
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "below", with: "over", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "more", with: "less", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "The prints are our"}
  - replace: {find: "rose", with: "dropped", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "declined", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "decreased", paragraph: "Our use of energy"}

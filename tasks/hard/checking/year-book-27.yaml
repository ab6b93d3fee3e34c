# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-27
family: last_read
document: builtin/planted/year-book-27.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book? A spelling checker will have
  missed wrong words, missing and doubled words, apostrophes and names: please catch those. Style
  and optional punctuation are not to be touched.

  Then the facts. In the report on the next of kin, the museums’ review and the orchestra’s tour
  notes, the tables at the end of the piece are right as they stand, and the text must be made to
  agree with them, in words as well as in figures. The size of the Sayle estate and the rules for
  dividing it can be taken as right too. In the co-operative’s minutes, where a passage contradicts
  something that is said earlier in the same piece, or what follows from it as things stood at the
  time, the earlier statement is right.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. Tracked, please, and with
  the lightest possible hand: put right the word or figure, and leave the rest of the sentence
  alone. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "forty-three", with: "forty-four", paragraph: " We reckon a"}
  - replace: {find: "an the", with: "and the", paragraph: "The house has four"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "though", with: "through", paragraph: "The roof survey had"}
  - replace: {find: "20", with: "40", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "begin", with: "being", paragraph: "Ms Chen, who is"}
  - replace: {find: "that ever", with: "that every"}
  - replace: {find: "six", with: "five", paragraph: "Ms Osei had written"}
  - replace: {find: "in a", with: "in an", paragraph: "that he was going"}
  - replace: {find: "fist", with: "first", paragraph: "said that he could"}
  - replace: {find: "our of", with: "out of", paragraph: "The plumbers had not"}
  - replace: {find: "there", with: "three", paragraph: "Three prices for the"}
  - replace: {find: "two", with: "three", paragraph: "Ms Chen reported that"}
  - replace: {find: "second", with: "first", paragraph: "Hale said that the"}
  - replace: {find: "there", with: "their", paragraph: "A letter was read"}
  - replace: {find: "fist", with: "first", paragraph: "Mr Jonas gave a"}
  - replace: {find: "Tuesday.", with: "Thursday."}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "The roofers had started."}
  - replace: {find: "second", with: "third", paragraph: "Mr Price was welcomed."}
  - replace: {find: "40", with: "20", paragraph: "Mr Farouk said that"}
  - replace: {find: "56", with: "70", paragraph: "In view of the"}
  - replace: {find: "ever", with: "every", paragraph: "Members stood in silence"}
  - replace: {find: "hand", with: "had", paragraph: "Members stood in silence"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "110", with: "114", paragraph: "The new member was"}
  - replace: {find: "C", with: "B", paragraph: "Because his mother cannot"}
  - replace: {find: "8", with: "9", paragraph: "The cleaner had not"}
  - replace: {find: "Price", with: "Hale", paragraph: "The exchange had taken"}
  - replace: {find: "Farouk", with: "Novak", paragraph: "Mrs Lund is going"}
  - replace: {find: "him", with: "his", paragraph: "A gale had brought"}
  - replace: {find: "Mrs Quinn", with: "Miss Tate", paragraph: "Mr Sandhu has found"}
  - replace: {find: "where", with: "were", paragraph: "The accounts to the"}
  - replace: {find: "hand", with: "had", paragraph: "The accounts to the"}
  - replace: {find: "below", with: "above", paragraph: "Mr Novak said that"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "Mr Novak said that"}
  - replace: {find: "2.00", with: "2.50", paragraph: "Mr Novak said that"}
  - replace: {find: "Chen", with: "Reyes", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "only three", with: "only two"}
  - replace: {find: "had be", with: "had been", paragraph: "The chair looked back"}
  - replace: {find: "Monday", with: "Wednesday", paragraph: "The party will be"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "Doyle", with: "Novak", paragraph: "Welcome to the house."}
  - replace: {find: "second", with: "ground", paragraph: "Welcome to the house."}
  - replace: {find: "18", with: "20", paragraph: "A flat with one"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "A flat with one"}
  - replace: {find: "first", with: "second", paragraph: "Meetings are monthly, and"}
  - replace: {find: "it the", with: "in the"}
  - replace: {find: "there", with: "three", paragraph: "The search has taken"}
  - replace: {find: "eleven", with: "ten", paragraph: "The search has taken"}
  - replace: {find: "forty-two", with: "forty-one"}
  - replace: {find: "fewer", with: "more", paragraph: "Obed Sayle was a"}
  - replace: {find: "two of", with: "three of", paragraph: "Obed Sayle was a"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "He lived to see"}
  - replace: {find: "for twelve", with: "for eleven"}
  - replace: {find: "reach", with: "each", paragraph: "He lived to see"}
  - replace: {find: "died eight", with: "died seven"}
  - replace: {find: "second", with: "third", paragraph: "Walter was the second"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Walter was the second"}
  - replace: {find: "than", with: "that", paragraph: "Walter was the second"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "Percy kept a cycle"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "five", with: "six", paragraph: "Ada married a trawlerman"}
  - replace: {find: "52,000", with: "54,000"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "younger", with: "older", paragraph: "Jack, the eldest, was"}
  - replace: {find: "seven", with: "six", paragraph: "Nora was a district"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Nora was a district"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Hugh’s case needs care."}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "ninety-three", with: "ninety-four"}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Tom Orde, who was"}
  - replace: {find: "9,200", with: "9,000", paragraph: "Vera outlived her mother"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "Calgary", with: "Vancouver", paragraph: "Vera outlived her mother"}
  - replace: {find: "great-aunt", with: "aunt", paragraph: "Herbert was younger than"}
  - replace: {find: "ever", with: "every", paragraph: "Joyce, the second child,"}
  - replace: {find: "older", with: "younger", paragraph: "Joyce, the second child,"}
  - replace: {find: "twenty-two", with: "twenty-one"}
  - replace: {find: "20,000", with: "18,000"}
  - replace: {find: "Derby", with: "Nottingham", paragraph: "Stanley had been dead"}
  - replace: {find: "twenty-five", with: "twenty-six", paragraph: "Iris died only nineteen"}
  - replace: {find: "three", with: "four", paragraph: "Florence, the sixth of"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the sixth of"}
  - replace: {find: "forty-four", with: "forty-three", paragraph: "She had two children,"}
  - replace: {find: "then the", with: "than the"}
  - replace: {find: "second cousin", with: "third cousin", paragraph: "She had two children,"}
  - replace: {find: "8,800", with: "9,000", paragraph: "The smallest share is"}
  - replace: {find: "two", with: "three", paragraph: "The smallest share is"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "Of the thirteen first"}
  - replace: {find: "three", with: "two", paragraph: "Of the thirteen first"}
  - replace: {find: "deficit", with: "surplus"}
  - replace: {find: "Corn Mill", with: "Lifeboat House", paragraph: "Trustees are often asked"}
  - replace: {find: "Tram Depot", with: "Lifeboat House", paragraph: "We remain a small"}
  - replace: {find: "though", with: "through", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "rose", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "seem", with: "seems", paragraph: "Three of our museums"}
  - replace: {find: "merrily", with: "merely"}
  - replace: {find: "29", with: "27", paragraph: "Children made 29% of"}
  - replace: {find: "Castle Keep", with: "Roman Baths", paragraph: "Children made 29% of"}
  - replace: {find: "Old Schoolroom", with: "Wool Hall", paragraph: "Because the museums keep"}
  - replace: {find: "8,900", with: "8,700", paragraph: "The Keep had a"}
  - replace: {find: "7.10", with: "7.01"}
  - replace: {find: "worse", with: "better", paragraph: "Each visit brought in"}
  - replace: {find: "32", with: "34", paragraph: "Each visit brought in"}
  - replace: {find: "9", with: "6", paragraph: "The wheel turned on"}
  - replace: {find: "370", with: "350"}
  - replace: {find: "78", with: "75"}
  - replace: {find: "2.1", with: "1.8", paragraph: "Having no ticket income,"}
  - replace: {find: "five", with: "four", paragraph: "Our smallest building but"}
  - replace: {find: "fewer", with: "more", paragraph: "Our smallest building but"}
  - replace: {find: "4.80", with: "5.00"}
  - replace: {find: "129", with: "126"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "No visit costs us"}
  - replace: {find: "rose", with: "fell"}
  - replace: {find: "41", with: "39", paragraph: "It was a difficult"}
  - replace: {find: "43", with: "41", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "65", with: "63", paragraph: "Slates, inkwells and a"}
  - replace: {find: "than it", with: "that it", paragraph: "Pupils do not carry"}
  - replace: {find: "325", with: "316"}
  - replace: {find: "85", with: "82", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "We staged six temporary"}
  - replace: {find: "fist", with: "first", paragraph: "We staged six temporary"}
  - replace: {find: "1.92", with: "1.94"}
  - replace: {find: "234", with: "244"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "more", with: "fewer", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.06", with: "4.96"}
  - replace: {find: "more", with: "less", paragraph: "The museums had an"}
  - replace: {find: "four", with: "three", paragraph: "Seven museums covered their"}
  - replace: {find: "71,000", with: "68,000", paragraph: "Seven museums covered their"}
  - replace: {find: "60", with: "62", paragraph: "Wages are 60% of"}
  - replace: {find: "highest at the Tram Depot", with: "highest at the Wool Hall"}
  - replace: {find: "132", with: "129"}
  - replace: {find: "Castle Keep", with: "Print Gallery", paragraph: "The average visit costs"}
  - replace: {find: "2.85", with: "2.95"}
  - replace: {find: "58", with: "60", paragraph: "The average visit costs"}
  - replace: {find: "at the the", with: "at the"}
  - replace: {find: "more", with: "fewer", paragraph: "The prints are our"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "The prints are our"}
  - replace: {find: "Lifeboat House, at", with: "Tram Depot, at"}
  - replace: {find: "107", with: "105"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "We had 4,920 replies"}
  - replace: {find: "know", with: "knows", paragraph: "We had 4,920 replies"}
  - replace: {find: "able", with: "able to", paragraph: "There were 170 written"}
  - replace: {find: "ever", with: "every", paragraph: "The board has set"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The council has warned"}
  - replace: {find: "twenty-six", with: "twenty-five"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "how has", with: "who has"}
  - replace: {find: "forty", with: "thirty-nine", paragraph: "There will be eighty-four"}
  - replace: {find: "63", with: "60", paragraph: "There will be eighty-four"}
  - replace: {find: "286", with: "277"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "is ten", with: "is eleven"}
  - replace: {find: "Utrecht", with: "Aarhus", paragraph: "The longest programme is"}
  - replace: {find: "9.32", with: "9.42"}
  - replace: {find: "by a", with: "by an", paragraph: "We open at 8.00"}
  - replace: {find: "coach", with: "train", paragraph: "We go on by"}
  - replace: {find: "51,000", with: "53,000"}
  - replace: {find: "too", with: "to", paragraph: "The first German date"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "1,380", with: "1,350"}
  - replace: {find: "Beethoven", with: "Sibelius", paragraph: "By the time that"}
  - replace: {find: "four", with: "three", paragraph: "By the time that"}
  - replace: {find: "sixty-one", with: "sixty"}
  - replace: {find: "two", with: "three", paragraph: "We cross to Sweden"}
  - replace: {find: "19 March", with: "21 March", paragraph: "The railway over the"}
  - replace: {find: "less", with: "more", paragraph: "The railway over the"}
  - replace: {find: "21", with: "18", paragraph: "The railway over the"}
  - replace: {find: "eight", with: "seven", paragraph: "Our one flight takes"}
  - replace: {find: "24 March", with: "26 March"}
  - replace: {find: "6.40", with: "6.30"}
  - replace: {find: "seven", with: "six", paragraph: "The fees come to"}
  - replace: {find: "Stockholm", with: "Oslo", paragraph: "The fees come to"}
  - replace: {find: "16,280", with: "16,180"}
  - replace: {find: "worse", with: "better", paragraph: "So far 16,280 tickets"}
allowed:
  - replace: {find: "second", with: "top", paragraph: "Mr Price was welcomed."}
  - replace: {find: "below", with: "over", paragraph: "Mr Novak said that"}
  - replace: {find: "younger", with: "elder", paragraph: "Jack, the eldest, was"}
  - replace: {find: "fell", with: "grew", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "increased", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped"}
  - replace: {find: "rose", with: "declined"}
  - replace: {find: "rose", with: "decreased"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "The Gallery’s summer show"}
  - replace: {find: "more", with: "less", paragraph: "The prints are our"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-06
family: last_read
document: builtin/planted/year-book-06.docx
request: >-
  Here are the proofs of the year book, for their last read. A spelling checker will have missed
  wrong words, missing and doubled words, apostrophes and names: please catch those. Style and
  optional punctuation are not to be touched. Check too that each reference to a paragraph or
  section sends the reader to the right one.

  Then the facts. In the museums’ review and the adjudicator’s decision, the tables at the end of
  the piece are right as they stand, and the text must be made to agree with them, in words as well
  as in figures. In the co-operative’s minutes, where a passage contradicts something that is said
  earlier in the same piece, or what follows from it as things stood at the time, the earlier
  statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Track your changes, keep each to the word or
  figure that is wrong, and leave everything else as it is. Leave the author’s pending changes and
  the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "forty-three", with: "forty-four"}
  - replace: {find: "an the", with: "and the", paragraph: "The house has four"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "though", with: "through", paragraph: "The roof survey had"}
  - replace: {find: "garden", with: "street", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "Doyle", with: "Baptiste", paragraph: "The offer of a"}
  - replace: {find: "that ever", with: "that every"}
  - replace: {find: "someone had be", with: "someone had been"}
  - replace: {find: "six", with: "five", paragraph: "Ms Osei had written"}
  - replace: {find: "650", with: "400", paragraph: "The plumbers had not"}
  - replace: {find: "then", with: "than", paragraph: "There had been a"}
  - replace: {find: "two", with: "three", paragraph: "Ms Chen reported that"}
  - replace: {find: "below", with: "above", paragraph: "Ms Chen reported that"}
  - replace: {find: "second", with: "first", paragraph: "Hale said that the"}
  - replace: {find: "then", with: "than", paragraph: "The retiring chair reported"}
  - replace: {find: "begin", with: "being", paragraph: "resolved that the sum"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "ground", with: "first", paragraph: "The chair congratulated the"}
  - replace: {find: "Tuesday.", with: "Thursday."}
  - replace: {find: "had be", with: "had been", paragraph: "The roofers had started."}
  - replace: {find: "4", with: "7", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "11", with: "10", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "40", with: "20", paragraph: "Mr Farouk said that"}
  - replace: {find: "begin", with: "being", paragraph: "Mr Novak offered to"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Several members said that"}
  - replace: {find: "ninety", with: "eighty", paragraph: "The laundry had taken"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "The new member was"}
  - replace: {find: "that him", with: "that his"}
  - replace: {find: "at the the", with: "at the"}
  - replace: {find: "A", with: "D", paragraph: "Because his mother cannot"}
  - replace: {find: "this should", with: "this should be"}
  - replace: {find: "1,500", with: "1,250", paragraph: "A gale had brought"}
  - replace: {find: "though", with: "through", paragraph: "A gale had brought"}
  - replace: {find: "foot", with: "foot of", paragraph: "Mr Sandhu has found"}
  - replace: {find: "126", with: "140", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "hand", with: "had", paragraph: "The accounts to the"}
  - replace: {find: "below", with: "above", paragraph: "Mr Novak said that"}
  - replace: {find: "garden", with: "canal", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "Chen", with: "Reyes", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "twice", with: "once", paragraph: "The chair looked back"}
  - replace: {find: "wit the", with: "with the"}
  - replace: {find: "Monday", with: "Wednesday", paragraph: "The party will be"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "second", with: "ground", paragraph: "Welcome to the house."}
  - replace: {find: "134", with: "140", paragraph: "A flat with one"}
  - replace: {find: "are four", with: "are three"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "A flat with one"}
  - replace: {find: "once", with: "ones", paragraph: "I have now written"}
  - replace: {find: "though", with: "through", paragraph: "I have now written"}
  - replace: {find: "deficit", with: "surplus"}
  - replace: {find: "are to", with: "are too", paragraph: "Trustees are often asked"}
  - replace: {find: "Old Schoolroom", with: "Print Gallery", paragraph: "Trustees are often asked"}
  - replace: {find: "ever", with: "every", paragraph: "We remain a small"}
  - replace: {find: "on there", with: "on their", paragraph: "We remain a small"}
  - replace: {find: "fell", with: "rose", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "worse", with: "better", paragraph: "Three of our museums"}
  - replace: {find: "29", with: "27", paragraph: "Children made 29% of"}
  - replace: {find: "three", with: "four", paragraph: "Children made 29% of"}
  - replace: {find: "Two", with: "Three", paragraph: "Because the museums keep"}
  - replace: {find: "seem", with: "seem to", paragraph: "The Keep had a"}
  - replace: {find: "more", with: "less", paragraph: "Each visit brought in"}
  - replace: {find: "fourth", with: "fifth", paragraph: "Each visit brought in"}
  - replace: {find: "an the", with: "and the", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "fell", paragraph: "The wheel turned on"}
  - replace: {find: "seven", with: "six", paragraph: "Those who answered the"}
  - replace: {find: "2,200", with: "2,000", paragraph: "Those who answered the"}
  - replace: {find: "gave a", with: "gave an", paragraph: "Those who answered the"}
  - replace: {find: "67,600", with: "66,700"}
  - replace: {find: "by 7", with: "by 9"}
  - replace: {find: "seven", with: "eight", paragraph: "Our smallest building but"}
  - replace: {find: "down", with: "up", paragraph: "Our smallest building but"}
  - replace: {find: "4.80", with: "5.00"}
  - replace: {find: "more", with: "less", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "84", with: "82", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "16,000", with: "14,000"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "surplus", with: "deficit", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "fewer", paragraph: "There are things to"}
  - replace: {find: "566,000", with: "556,000"}
  - replace: {find: "May", with: "April", paragraph: "We staged six temporary"}
  - replace: {find: "Four", with: "Three"}
  - replace: {find: "1.92", with: "1.94"}
  - replace: {find: "Curse Tablets", with: "Fleece", paragraph: "The best attended was"}
  - replace: {find: "234", with: "244"}
  - replace: {find: "five", with: "six", paragraph: "The Gallery’s summer show"}
  - replace: {find: "form", with: "from", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.06", with: "4.96"}
  - replace: {find: "more", with: "less", paragraph: "The museums had an"}
  - replace: {find: "Tram Depot and", with: "Castle Keep and"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Seven museums covered their"}
  - replace: {find: "Roman Baths", with: "Tram Depot", paragraph: "Wages are 62% of"}
  - replace: {find: "seven", with: "six", paragraph: "The average visit costs"}
  - replace: {find: "2.86", with: "2.76"}
  - replace: {find: "price", with: "price of", paragraph: "The average visit costs"}
  - replace: {find: "169,000", with: "171,000"}
  - replace: {find: "Three", with: "Four", paragraph: "We look after 169,000"}
  - replace: {find: "69,740", with: "68,840"}
  - replace: {find: "rose", with: "fell", paragraph: "Our use of energy"}
  - replace: {find: "Six", with: "Five"}
  - replace: {find: "63", with: "65", paragraph: "Our use of energy"}
  - replace: {find: "107", with: "105"}
  - replace: {find: "Five", with: "Four"}
  - replace: {find: "know", with: "knows", paragraph: "We had 4,920 replies"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "able", with: "able to", paragraph: "There were 200 written"}
  - replace: {find: "64,000", with: "61,000", paragraph: "The council has warned"}
  - replace: {find: "518", with: "508"}
  - replace: {find: "114", with: "112", paragraph: "The Contractor brings ten"}
  - replace: {find: "199,073", with: "199,173"}
  - replace: {find: "more than two", with: "less than two"}
  - replace: {find: "Wednesday", with: "Tuesday"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "77", with: "75", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-two", with: "twenty-three"}
  - replace: {find: "fourth", with: "fifth", paragraph: "The engineer’s drawings were"}
  - replace: {find: "less", with: "more", paragraph: "The head teacher asked"}
  - replace: {find: "19,000", with: "19,200", paragraph: "The Governors undertook to"}
  - replace: {find: "seven", with: "eight", paragraph: "To sum up, seven"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "for the the", with: "for the"}
  - replace: {find: "16 June 2025", with: "15 June 2025"}
  - replace: {find: "before", with: "after", paragraph: "I have given time"}
  - replace: {find: "Thursday", with: "Friday", paragraph: "The keys were handed"}
  - replace: {find: "3,050", with: "3,150"}
  - replace: {find: "5,400", with: "5,600", paragraph: "I visited the school"}
  - replace: {find: "79", with: "77", paragraph: "I visited the school"}
  - replace: {find: "40,100", with: "39,200", paragraph: "The heating makes a"}
  - replace: {find: "2,333,870", with: "2,334,870"}
  - replace: {find: "191,670", with: "192,670"}
  - replace: {find: "41,670", with: "42,670"}
  - replace: {find: "too", with: "to", paragraph: "The balance should have"}
  - replace: {find: "Governors must", with: "Contractor must", paragraph: "The parties agreed that"}
  - replace: {find: "seventy-one", with: "seventy-two"}
  - replace: {find: "7.5", with: "7.3"}
  - replace: {find: "6,403", with: "6,503"}
allowed:
  - replace: {find: "below", with: "over", paragraph: "Ms Chen reported that"}
  - replace: {find: "below", with: "over", paragraph: "Mr Novak said that"}
  - replace: {find: "fell", with: "grew", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "increased", paragraph: "A visit is counted"}
  - replace: {find: "rose", with: "dropped", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "declined", paragraph: "The wheel turned on"}
  - replace: {find: "rose", with: "decreased", paragraph: "The wheel turned on"}
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "surplus", with: "loss", paragraph: "The Hall is the"}
  - replace: {find: "surplus", with: "shortfall", paragraph: "The Hall is the"}
  - replace: {find: "more", with: "less", paragraph: "There are things to"}
  - replace: {find: "rose", with: "dropped", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "declined", paragraph: "Our use of energy"}
  - replace: {find: "rose", with: "decreased", paragraph: "Our use of energy"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-18
family: last_read
document: builtin/planted/year-book-18.docx
request: >-
  Here are the proofs of the year book, for their last read. Put right the outright slips of the pen
  (a wrong, missing or repeated word, an apostrophe, a misspelt name). Style and optional
  punctuation are not to be touched. Check too that each reference to a paragraph or section sends
  the reader to the right one.

  Then the facts. In the lifeboat report, the adjudicator’s decision and the museums’ review, the
  tables at the end of the piece are right as they stand, and the text must be made to agree with
  them, in words as well as in figures. In the co-operative’s minutes, where a passage contradicts
  something that is said earlier in the same piece, or what follows from it as things stood at the
  time, the earlier statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Give each number in the form and to the precision
  that it has now, and keep to the author’s own terms. Everything should be tracked. Do not rewrite;
  the faulty word or figure is all that should change. Leave the author’s pending changes and the
  editor’s comments for me.
tracking: required
edits:
  - replace: {find: "fist", with: "first", paragraph: " I count the"}
  - replace: {find: "too", with: "to", paragraph: " I count the"}
  - replace: {find: "389,000", with: "379,000"}
  - replace: {find: "than", with: "that", paragraph: "The record of services"}
  - replace: {find: "ninety-one", with: "ninety-two"}
  - replace: {find: "twenty-three", with: "twenty-two"}
  - replace: {find: "August", with: "November", paragraph: "The busiest month was"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "then", with: "than", paragraph: "On leaving the harbour"}
  - replace: {find: "ten", with: "eleven", paragraph: "The first to need"}
  - replace: {find: "6", with: "8", paragraph: "The first to need"}
  - replace: {find: "four", with: "three", paragraph: "The first to need"}
  - replace: {find: "December", with: "January", paragraph: "Taking a man off"}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "form", with: "from", paragraph: "The yacht that lost"}
  - replace: {find: "four of", with: "three of", paragraph: "The yacht that lost"}
  - replace: {find: "it’s", with: "its", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "By the end of"}
  - replace: {find: "were", with: "where", paragraph: "By the end of"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "Gull Rock", with: "Black Head", paragraph: "When a squall went"}
  - replace: {find: "three", with: "two", paragraph: "Our visitors from Holland"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "Our visitors from Holland"}
  - replace: {find: "way", with: "was", paragraph: "The service to the"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The service to the"}
  - replace: {find: "less", with: "more", paragraph: "The service to the"}
  - replace: {find: "September", with: "August", paragraph: "The upturned hull reported"}
  - replace: {find: "seven", with: "six", paragraph: "The upturned hull reported"}
  - replace: {find: "form", with: "from", paragraph: "The upturned hull reported"}
  - replace: {find: "lighter", with: "stronger", paragraph: "Every year somebody believes"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "58", with: "60", paragraph: "The climber who fell"}
  - replace: {find: "7", with: "9", paragraph: "The horse was stuck"}
  - replace: {find: "and eight", with: "and seven", paragraph: "The hardest piece of"}
  - replace: {find: "two", with: "three", paragraph: "The hardest piece of"}
  - replace: {find: "had be", with: "had been", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "From the beginning of"}
  - replace: {find: "five", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "Fay Uren", with: "Ben Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "eight", with: "seven", paragraph: "Nobody answered more calls"}
  - replace: {find: "an the", with: "and the", paragraph: "Nobody answered more calls"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The Jagos, who are"}
  - replace: {find: "forty-four", with: "forty-three", paragraph: "The Jagos, who are"}
  - replace: {find: "four", with: "three", paragraph: "Our mechanic missed five"}
  - replace: {find: "284", with: "294", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "in three", with: "in four"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "Our two probationers have"}
  - replace: {find: "on eleven", with: "on twelve"}
  - replace: {find: "of the the", with: "of the"}
  - replace: {find: "it the", with: "in the", paragraph: "The Contractor agreed to"}
  - replace: {find: "518", with: "508"}
  - replace: {find: "114", with: "112", paragraph: "The Contractor brings ten"}
  - replace: {find: "49,400", with: "50,400"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The diggers struck sandstone"}
  - replace: {find: "77", with: "75", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-two", with: "twenty-three"}
  - replace: {find: "there", with: "their", paragraph: "The old sewer that"}
  - replace: {find: "30", with: "28", paragraph: "The old sewer that"}
  - replace: {find: "shorter", with: "longer", paragraph: "The engineer’s drawings were"}
  - replace: {find: "than", with: "that", paragraph: "In August the planning"}
  - replace: {find: "4,650", with: "4,750"}
  - replace: {find: "27", with: "25", paragraph: "The lift had to"}
  - replace: {find: "129", with: "126", paragraph: "The lift had to"}
  - replace: {find: "1,500", with: "1,200", paragraph: "The Governors undertook to"}
  - replace: {find: "52", with: "50", paragraph: "The floor of the"}
  - replace: {find: "8.9", with: "9.1"}
  - replace: {find: "higher", with: "lower", paragraph: "To sum up, eight"}
  - replace: {find: "seventy-three", with: "seventy-two", paragraph: "I have given time"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I have given time"}
  - replace: {find: "before", with: "after", paragraph: "I have given time"}
  - replace: {find: "thirty-nine", with: "forty"}
  - replace: {find: "21,000", with: "18,000"}
  - replace: {find: "5,400", with: "5,600", paragraph: "I visited the school"}
  - replace: {find: "79", with: "77", paragraph: "I visited the school"}
  - replace: {find: "22", with: "20", paragraph: "The heating makes a"}
  - replace: {find: "2,900", with: "2,700", paragraph: "The heating makes a"}
  - replace: {find: "less", with: "more", paragraph: "The heating makes a"}
  - replace: {find: "58,100", with: "57,200"}
  - replace: {find: "10.2", with: "12.1"}
  - replace: {find: "Governors must", with: "Contractor must", paragraph: "The parties agreed that"}
  - replace: {find: "8.3", with: "9.2"}
  - replace: {find: "12.3", with: "6.3"}
  - replace: {find: "form", with: "from", paragraph: "This review covers the"}
  - replace: {find: "quieter", with: "busier"}
  - replace: {find: "634,000", with: "624,000"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Trustees are often asked"}
  - replace: {find: "though", with: "through", paragraph: "A visit is counted"}
  - replace: {find: "67", with: "64", paragraph: "A visit is counted"}
  - replace: {find: "down", with: "up", paragraph: "Three of our museums"}
  - replace: {find: "3.2", with: "3.4", paragraph: "Entry is free at"}
  - replace: {find: "if the", with: "if they", paragraph: "The Keep had a"}
  - replace: {find: "42", with: "39", paragraph: "The Keep had a"}
  - replace: {find: "7.10", with: "7.01"}
  - replace: {find: "most", with: "most of", paragraph: "Each visit brought in"}
  - replace: {find: "their", with: "there", paragraph: "Each visit brought in"}
  - replace: {find: "an the", with: "and the", paragraph: "The wheel turned on"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The wheel turned on"}
  - replace: {find: "gave a", with: "gave an", paragraph: "Those who answered the"}
  - replace: {find: "the third", with: "the second"}
  - replace: {find: "78", with: "75"}
  - replace: {find: "3.40", with: "3.20"}
  - replace: {find: "by 7", with: "by 9"}
  - replace: {find: "eighty-four", with: "eighty-three"}
  - replace: {find: "fewer", with: "more", paragraph: "Our smallest building but"}
  - replace: {find: "2,000", with: "1,700", paragraph: "Our smallest building but"}
  - replace: {find: "so than", with: "so that"}
  - replace: {find: "43", with: "41", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "11,800", with: "11,500"}
  - replace: {find: "slower", with: "faster"}
  - replace: {find: "1.40", with: "1.20"}
  - replace: {find: "more", with: "less", paragraph: "Pupils do not carry"}
  - replace: {find: "quiet", with: "quite", paragraph: "Pupils do not carry"}
  - replace: {find: "fist", with: "first", paragraph: "Car 41 ran under"}
  - replace: {find: "second", with: "third", paragraph: "Car 41 ran under"}
  - replace: {find: "32", with: "34", paragraph: "None of this could"}
  - replace: {find: "35", with: "32", paragraph: "None of this could"}
  - replace: {find: "112,000", with: "114,000"}
  - replace: {find: "3,400", with: "3,100"}
  - replace: {find: "who’s", with: "whose"}
  - replace: {find: "170,300", with: "169,300"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "We staged six temporary"}
  - replace: {find: "Four", with: "Three", paragraph: "We staged six temporary"}
  - replace: {find: "1.92", with: "1.94"}
  - replace: {find: "Curse Tablets", with: "Fleece", paragraph: "The best attended was"}
  - replace: {find: "fifty-three", with: "fifty-four"}
  - replace: {find: "November", with: "October", paragraph: "The Gallery’s summer show"}
  - replace: {find: "84", with: "82", paragraph: "The museums had an"}
  - replace: {find: "Six", with: "Seven", paragraph: "Six museums covered their"}
  - replace: {find: "Corn Mill", with: "Wool Hall", paragraph: "Six museums covered their"}
  - replace: {find: "red.", with: "black.", paragraph: "Six museums covered their"}
  - replace: {find: "60", with: "62", paragraph: "Wages are 60% of"}
  - replace: {find: "Tram Depot", with: "Wool Hall", paragraph: "Wages are 60% of"}
  - replace: {find: "Roman Baths", with: "Tram Depot", paragraph: "Wages are 60% of"}
  - replace: {find: "9.68", with: "9.59"}
  - replace: {find: "Castle Keep", with: "Print Gallery", paragraph: "The average visit costs"}
  - replace: {find: "2.85", with: "2.95"}
  - replace: {find: "price", with: "price of", paragraph: "The average visit costs"}
  - replace: {find: "62", with: "60", paragraph: "We look after 171,000"}
  - replace: {find: "Three", with: "Four", paragraph: "We look after 171,000"}
  - replace: {find: "56", with: "53", paragraph: "We look after 171,000"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "The prints are our"}
  - replace: {find: "Six", with: "Five", paragraph: "Our use of energy"}
  - replace: {find: "All or", with: "All of"}
  - replace: {find: "4,820", with: "4,920"}
  - replace: {find: "200", with: "170", paragraph: "There were 200 written"}
  - replace: {find: "26,100", with: "25,900"}
  - replace: {find: "75", with: "77", paragraph: "The board has set"}
  - replace: {find: "to a", with: "to an", paragraph: "The cleaner comes on"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "it’s", with: "its", paragraph: "It was noted that"}
  - replace: {find: "that ever", with: "that every"}
  - replace: {find: "six", with: "five", paragraph: "Ms Osei had written"}
  - replace: {find: "him", with: "his", paragraph: "said that he could"}
  - replace: {find: "650", with: "400", paragraph: "The plumbers had not"}
  - replace: {find: "there", with: "three", paragraph: "Three prices for the"}
  - replace: {find: "alter", with: "after", paragraph: "The retiring chair reported"}
  - replace: {find: "there", with: "their", paragraph: "A letter was read"}
  - replace: {find: "Sunday", with: "Tuesday", paragraph: "The Council had changed"}
  - replace: {find: "though", with: "through", paragraph: "The roofers had started."}
  - replace: {find: "beyond", with: "within", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "4", with: "7", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "third", with: "second", paragraph: "The offer of the"}
  - replace: {find: "11", with: "10", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "second", with: "third", paragraph: "Mr Price was welcomed."}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "Baptiste", with: "Novak", paragraph: "Mr Farouk said that"}
  - replace: {find: "how", with: "who", paragraph: "Ms Grant has sold"}
  - replace: {find: "way", with: "was", paragraph: "Members stood in silence"}
  - replace: {find: "flat would", with: "flat would be"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would cleared"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Several members said that"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "The new member was"}
  - replace: {find: "there", with: "their", paragraph: "Iqbal said that his"}
  - replace: {find: "20", with: "26", paragraph: "The exchange had taken"}
  - replace: {find: "Farouk", with: "Novak", paragraph: "Mrs Lund is going"}
  - replace: {find: "where", with: "were", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "hand", with: "had", paragraph: "The accounts to the"}
  - replace: {find: "1,368", with: "1,392"}
  - replace: {find: "Tuesday", with: "Thursday", paragraph: "The rents now bring"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "Mr Price had locked"}
  - replace: {find: "cold", with: "could"}
  - replace: {find: "below", with: "above", paragraph: "Mr Novak said that"}
  - replace: {find: "3.", with: "6.", paragraph: "Mr Novak said that"}
  - replace: {find: "only three", with: "only two"}
  - replace: {find: "500", with: "750", paragraph: "Welcome to the house."}
  - replace: {find: "second", with: "ground", paragraph: "Welcome to the house."}
  - replace: {find: "90", with: "94", paragraph: "A flat with one"}
  - replace: {find: "18", with: "20", paragraph: "A flat with one"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "A flat with one"}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
allowed:
  - replace: {find: "lighter", with: "less light", paragraph: "Every year somebody believes"}
  - replace: {find: "quieter", with: "less quiet"}
  - replace: {find: "slower", with: "quicker"}
  - replace: {find: "beyond", with: "under", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "beyond", with: "below", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "beyond", with: "inside", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "second", with: "top", paragraph: "Mr Price was welcomed."}
  - replace: {find: "below", with: "over", paragraph: "Mr Novak said that"}

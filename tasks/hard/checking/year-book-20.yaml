# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-20
family: last_read
document: builtin/planted/year-book-20.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. Put right the
  outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt name).
  Style and optional punctuation are not to be touched. Check too that each reference to a paragraph
  or section sends the reader to the right one.

  Then the facts. In the walking guide and the adjudicator’s decision, the tables at the end of the
  piece are right as they stand, and the text must be made to agree with them, in words as well as
  in figures. In the vet’s memoir, where a passage contradicts something that is said earlier in the
  same piece, or what follows from it as things stood at the time, the earlier statement is right.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Give each number in the form and to the precision that it has now,
  and keep to the author’s own terms. Tracked, please, and with the lightest possible hand: put
  right the word or figure, and leave the rest of the sentence alone. Leave the author’s pending
  changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "than", with: "that", paragraph: "These walks were surveyed"}
  - replace: {find: "if the", with: "if they", paragraph: "Left and right are"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This is the walk"}
  - replace: {find: "is said", with: "is said to", paragraph: "This is the walk"}
  - replace: {find: "east", with: "north", paragraph: "At the bridge turn"}
  - replace: {find: "right", with: "left", paragraph: "Go right at the"}
  - replace: {find: "west", with: "south", paragraph: "Go right at the"}
  - replace: {find: "turn left", with: "turn right", paragraph: "The way off is"}
  - replace: {find: "longer", with: "shorter", paragraph: "Two hundred men once"}
  - replace: {find: "south", with: "west", paragraph: "Two hundred men once"}
  - replace: {find: "left", with: "right", paragraph: "The incline gains 90"}
  - replace: {find: "south", with: "east", paragraph: "The incline gains 90"}
  - replace: {find: "right", with: "left", paragraph: "Turn right on reaching"}
  - replace: {find: "there", with: "three", paragraph: "Turn right on reaching"}
  - replace: {find: "114", with: "112"}
  - replace: {find: "right at", with: "left at", paragraph: "Take care over the"}
  - replace: {find: "110", with: "112"}
  - replace: {find: "south-west", with: "north-west", paragraph: "The monks chose the"}
  - replace: {find: "downhill", with: "uphill", paragraph: "The oak is held"}
  - replace: {find: "higher", with: "lower", paragraph: "From the gibbet the"}
  - replace: {find: "less", with: "more", paragraph: "From the gibbet the"}
  - replace: {find: "right", with: "left", paragraph: "right at the thorn"}
  - replace: {find: "1,300", with: "1,500", paragraph: "right at the thorn"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "left", with: "right", paragraph: "This one can be"}
  - replace: {find: "an the", with: "and the", paragraph: "Cattle from Scotland were"}
  - replace: {find: "above", with: "below", paragraph: "Cattle from Scotland were"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The stone circle is"}
  - replace: {find: "a left", with: "a right"}
  - replace: {find: "12.4", with: "12.1"}
  - replace: {find: "right at", with: "left at", paragraph: "Now strike out north"}
  - replace: {find: "below", with: "above", paragraph: "On a clear day"}
  - replace: {find: "form", with: "from", paragraph: "On a clear day"}
  - replace: {find: "way a", with: "was a", paragraph: "right at the pool."}
  - replace: {find: "east", with: "south", paragraph: "right at the pool."}
  - replace: {find: "more", with: "less", paragraph: "If you did all"}
  - replace: {find: "form", with: "from", paragraph: "Positions are in metres"}
  - replace: {find: "reach", with: "each", paragraph: "The Contractor agreed to"}
  - replace: {find: "386", with: "396"}
  - replace: {find: "137", with: "134"}
  - replace: {find: "43", with: "40", paragraph: "The Contractor brings ten"}
  - replace: {find: "94,000", with: "91,000"}
  - replace: {find: "49,400", with: "50,400"}
  - replace: {find: "two hundred thousand one hundred and seventy-three", with: "one hundred and ninety-nine thousand one hundred and seventy-three"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The diggers struck sandstone"}
  - replace: {find: "12,050", with: "12,150"}
  - replace: {find: "eight", with: "seven", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-two", with: "twenty-three"}
  - replace: {find: "there", with: "their", paragraph: "The old sewer that"}
  - replace: {find: "30", with: "28", paragraph: "The old sewer that"}
  - replace: {find: "less", with: "more", paragraph: "The head teacher asked"}
  - replace: {find: "sill", with: "still", paragraph: "The head teacher asked"}
  - replace: {find: "December", with: "January", paragraph: "The Governors undertook to"}
  - replace: {find: "19,000", with: "19,200", paragraph: "The Governors undertook to"}
  - replace: {find: "52", with: "50", paragraph: "The floor of the"}
  - replace: {find: "Saturday", with: "Sunday", paragraph: "The floor of the"}
  - replace: {find: "seven", with: "eight", paragraph: "To sum up, seven"}
  - replace: {find: "8.9", with: "9.1"}
  - replace: {find: "for the the", with: "for the"}
  - replace: {find: "eight", with: "seven", paragraph: "I have given time"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I have given time"}
  - replace: {find: "before", with: "after", paragraph: "I have given time"}
  - replace: {find: "where", with: "were", paragraph: "The keys where handed"}
  - replace: {find: "nineteen thousand", with: "eighteen thousand"}
  - replace: {find: "79", with: "77"}
  - replace: {find: "less", with: "more", paragraph: "The heating makes a"}
  - replace: {find: "156", with: "154"}
  - replace: {find: "43.23", with: "42.23"}
  - replace: {find: "11.2", with: "13.1"}
  - replace: {find: "9,500", with: "9,300", paragraph: "The parties agreed that"}
  - replace: {find: "9.3", with: "10.2"}
  - replace: {find: "7.5", with: "7.3"}
  - replace: {find: "13.3", with: "7.3"}
  - replace: {find: "our of", with: "out of", paragraph: "He took it well,"}
  - replace: {find: "likely", with: "likely to", paragraph: "The dale runs up"}
  - replace: {find: "sill", with: "still", paragraph: "At Scar House I"}
  - replace: {find: "wit", with: "with", paragraph: "I was not sent"}
  - replace: {find: "could", with: "could be", paragraph: "The best-run place in"}
  - replace: {find: "where", with: "were", paragraph: "Across the river from"}
  - replace: {find: "Friesians", with: "Ayrshires", paragraph: "That was the month"}
  - replace: {find: "seven", with: "nine", paragraph: "Easter was wet. The"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "forty", with: "fifty", paragraph: "In April I had"}
  - replace: {find: "side", with: "side of", paragraph: "In April I had"}
  - replace: {find: "magpie", with: "jackdaw"}
  - replace: {find: "corporal", with: "sergeant"}
  - replace: {find: "it in", with: "it is", paragraph: "The first warm day"}
  - replace: {find: "the ten", with: "the five", paragraph: "The first warm day"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "it the", with: "in the", paragraph: "Hay time began it"}
  - replace: {find: "gelding", with: "mare"}
  - replace: {find: "Colonel", with: "Commissioners", paragraph: "Hay time began it"}
  - replace: {find: "green", with: "blue", paragraph: "The brothers at the"}
  - replace: {find: "and ever", with: "and every", paragraph: "The brothers at the"}
  - replace: {find: "wit the", with: "with the", paragraph: "On the last Saturday"}
  - replace: {find: "grey", with: "black", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "Tamworths", with: "Saddlebacks"}
  - replace: {find: "sued", with: "used", paragraph: "We went on the"}
  - replace: {find: "spaniel", with: "Labrador", paragraph: "The grouse opened on"}
  - replace: {find: "nine", with: "eleven", paragraph: "The grouse opened on"}
  - replace: {find: "Swaledales", with: "Wensleydales"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "collie", with: "Alsatian", paragraph: "On the third morning"}
  - replace: {find: "cold", with: "could", paragraph: "Harvest festival was held"}
  - replace: {find: "the five", with: "the seven"}
  - replace: {find: "trout", with: "pike"}
  - replace: {find: "Rover", with: "Triumph"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "the there", with: "the three"}
  - replace: {find: "were", with: "where", paragraph: "On the fifth day"}
  - replace: {find: "elder", with: "younger", paragraph: "They carried him down"}
  - replace: {find: "treacle", with: "curd"}
  - replace: {find: "Inverness", with: "Aberdeen", paragraph: "The keeper and his"}
  - replace: {find: "twenty", with: "eighteen", paragraph: "The keeper and his"}
  - replace: {find: "Austin", with: "Morris", paragraph: "At Scar House they"}
  - replace: {find: "both or", with: "both of"}
  - replace: {find: "how", with: "who", paragraph: "The thaw came on"}
  - replace: {find: "sued", with: "used", paragraph: "The thaw came on"}
  - replace: {find: "six", with: "four", paragraph: "On Christmas Eve there"}
  - replace: {find: "nine", with: "eleven", paragraph: "On Christmas Eve there"}
  - replace: {find: "Easter", with: "Christmas", paragraph: "I had not forgotten"}
  - replace: {find: "to nine", with: "to eight"}
  - replace: {find: "grandmother’s", with: "godmother’s"}
  - replace: {find: "boxing", with: "rugby"}
  - replace: {find: "too", with: "to", paragraph: "Isaac gave us a"}
  - replace: {find: "sill", with: "still", paragraph: "I stayed for forty-one"}
  - replace: {find: "sixteen", with: "fourteen"}
  - replace: {find: "Friday", with: "Monday", paragraph: "I still have the"}
allowed:
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This is the walk"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This is the walk"}
  - replace: {find: "south-west", with: "northwest", paragraph: "The monks chose the"}
  - replace: {find: "Colonel", with: "Church Commissioners", paragraph: "Hay time began it"}
  - replace: {find: "spaniel", with: "Adjutant", paragraph: "The grouse opened on"}

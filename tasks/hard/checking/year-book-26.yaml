# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-26
family: last_read
document: builtin/planted/year-book-26.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. Put right the
  outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt name).
  Style and optional punctuation are not to be touched.

  Then the facts. In the walking guide and the football review, the tables at the end of the piece
  are right as they stand, and the text must be made to agree with them, in words as well as in
  figures. In the vet’s memoir, where a passage contradicts something that is said earlier in the
  same piece, or what follows from it as things stood at the time, the earlier statement is right.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Keep the form and the precision of each number, and use the
  document’s own word for a thing. Track your changes, keep each to the word or figure that is
  wrong, and leave everything else as it is. The changes and comments that are already there stay as
  they are.
tracking: required
edits:
  - replace: {find: "than", with: "that", paragraph: "These walks were surveyed"}
  - replace: {find: "chose", with: "those", paragraph: "Left and right are"}
  - replace: {find: "east", with: "north", paragraph: "This is the walk"}
  - replace: {find: "turn left", with: "turn right", paragraph: "At the bridge turn"}
  - replace: {find: "supposed", with: "supposed to", paragraph: "At the bridge turn"}
  - replace: {find: "43", with: "41", paragraph: "At the bridge turn"}
  - replace: {find: "west", with: "south", paragraph: "Go left at the"}
  - replace: {find: "less", with: "more", paragraph: "Go left at the"}
  - replace: {find: "until there", with: "until their"}
  - replace: {find: "right as", with: "left as"}
  - replace: {find: "south", with: "west", paragraph: "Two hundred men once"}
  - replace: {find: "up, an", with: "up, and", paragraph: "The incline gains 90"}
  - replace: {find: "500", with: "700", paragraph: "The incline gains 90"}
  - replace: {find: "downhill", with: "uphill", paragraph: "Turn left on reaching"}
  - replace: {find: "there", with: "three", paragraph: "Turn left on reaching"}
  - replace: {find: "114", with: "112"}
  - replace: {find: "1,400", with: "1,600", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "south-east"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "900", with: "700", paragraph: "The oak is held"}
  - replace: {find: "downhill", with: "uphill", paragraph: "The oak is held"}
  - replace: {find: "east", with: "south", paragraph: "From the gibbet the"}
  - replace: {find: "higher", with: "lower", paragraph: "From the gibbet the"}
  - replace: {find: "north-west", with: "south-west", paragraph: "left at the thorn"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "and a", with: "and an", paragraph: "This one can be"}
  - replace: {find: "or them", with: "of them", paragraph: "This one can be"}
  - replace: {find: "right", with: "left", paragraph: "Cattle from Scotland were"}
  - replace: {find: "above", with: "below", paragraph: "Cattle from Scotland were"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The stone circle is"}
  - replace: {find: "south and", with: "east and"}
  - replace: {find: "the were", with: "they were", paragraph: "Through the gate, turn"}
  - replace: {find: "south-east", with: "north-east", paragraph: "Through the gate, turn"}
  - replace: {find: "8.2", with: "7.9"}
  - replace: {find: "lower", with: "higher", paragraph: "I have kept the"}
  - replace: {find: "east", with: "north", paragraph: "I have kept the"}
  - replace: {find: "1,600", with: "1,800", paragraph: "Now strike out north"}
  - replace: {find: "right at", with: "left at"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "left at", with: "right at", paragraph: "left at the pool."}
  - replace: {find: "your left", with: "your right", paragraph: "left at the pool."}
  - replace: {find: "east", with: "south", paragraph: "left at the pool."}
  - replace: {find: "of the the", with: "of the"}
  - replace: {find: "form", with: "from", paragraph: "Positions are in metres"}
  - replace: {find: "reach", with: "each", paragraph: "A win earns three"}
  - replace: {find: "too", with: "to", paragraph: "A win earns three"}
  - replace: {find: "twenty-nine", with: "twenty-eight"}
  - replace: {find: "four", with: "five", paragraph: "We got through all"}
  - replace: {find: "and four", with: "and three", paragraph: "The title went to"}
  - replace: {find: "nine", with: "ten", paragraph: "The liveliest afternoon was"}
  - replace: {find: "were three", with: "were four"}
  - replace: {find: "52", with: "50", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Denholme", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "Glassworks", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "was four", with: "was five", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "six", paragraph: "They were more dangerous"}
  - replace: {find: "at home", with: "away", paragraph: "They were more dangerous"}
  - replace: {find: "four", with: "three", paragraph: "The brewery team’s supporters"}
  - replace: {find: "ahead of", with: "behind"}
  - replace: {find: "nine", with: "eight", paragraph: "They took fewer points"}
  - replace: {find: "seven", with: "six", paragraph: "They took fewer points"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "six", with: "five", paragraph: "There has been no"}
  - replace: {find: "Brayford", with: "Glassworks", paragraph: "There has been no"}
  - replace: {find: "Brayford", with: "Glassworks", paragraph: "The Welfare Ground held"}
  - replace: {find: "six", with: "five", paragraph: "The Welfare Ground held"}
  - replace: {find: "eight", with: "nine", paragraph: "The mill town has"}
  - replace: {find: "second", with: "third", paragraph: "Their best position at"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "September", with: "October", paragraph: "The crossing to play"}
  - replace: {find: "second", with: "first", paragraph: "The crossing to play"}
  - replace: {find: "round five", with: "round six", paragraph: "The ferrymen had to"}
  - replace: {find: "more", with: "fewer", paragraph: "Against the clubs that"}
  - replace: {find: "there", with: "their", paragraph: "The bottle-makers celebrated there"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The bottle-makers celebrated there"}
  - replace: {find: "lower", with: "higher", paragraph: "The bottle-makers celebrated there"}
  - replace: {find: "was four", with: "was three", paragraph: "The bottle-makers celebrated there"}
  - replace: {find: "five", with: "four", paragraph: "They failed to score"}
  - replace: {find: "November", with: "October", paragraph: "They failed to score"}
  - replace: {find: "108", with: "106"}
  - replace: {find: "eight", with: "seven", paragraph: "They ended with more"}
  - replace: {find: "three", with: "two", paragraph: "They ended with more"}
  - replace: {find: "five", with: "six", paragraph: "The hospital side never"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The hospital side never"}
  - replace: {find: "won", with: "drew", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "three goals", with: "two goals"}
  - replace: {find: "192", with: "189", paragraph: "We were watched by"}
  - replace: {find: "Colliers", with: "Brayford", paragraph: "We were watched by"}
  - replace: {find: "eight", with: "nine", paragraph: "We were watched by"}
  - replace: {find: "worse", with: "better", paragraph: "We were watched by"}
  - replace: {find: "four", with: "three", paragraph: "Our five referees each"}
  - replace: {find: "Eastgate", with: "Ivybank", paragraph: "Our five referees each"}
  - replace: {find: "twenty-four", with: "twenty-five", paragraph: "The annual meeting will"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "too a", with: "to a"}
  - replace: {find: "form", with: "from", paragraph: "I have left Isaac"}
  - replace: {find: "gunner", with: "stoker"}
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "rest", with: "rest of", paragraph: "Easter was wet. The"}
  - replace: {find: "the were", with: "they were", paragraph: "In April I had"}
  - replace: {find: "porter", with: "signalman", paragraph: "I was beginning to"}
  - replace: {find: "magpie", with: "jackdaw"}
  - replace: {find: "the ten", with: "the five", paragraph: "The first warm day"}
  - replace: {find: "Sussex", with: "Surrey"}
  - replace: {find: "a oil", with: "an oil"}
  - replace: {find: "strap", with: "bandage"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "Africa", with: "India"}
  - replace: {find: "beetles", with: "moths"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "it the", with: "in the", paragraph: "Hay time began it"}
  - replace: {find: "gelding", with: "mare"}
  - replace: {find: "Colonel", with: "Commissioners", paragraph: "Hay time began it"}
  - replace: {find: "and ever", with: "and every", paragraph: "The brothers at the"}
  - replace: {find: "wit the", with: "with the"}
  - replace: {find: "grey", with: "black", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "silver", with: "gold", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "it’s", with: "its"}
  - replace: {find: "reach", with: "each", paragraph: "The grouse opened on"}
  - replace: {find: "at the the", with: "at the"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "collie", with: "Alsatian", paragraph: "On the third morning"}
  - replace: {find: "1954", with: "1952"}
  - replace: {find: "boar", with: "bull", paragraph: "The widow had sent"}
  - replace: {find: "tenor", with: "bass"}
  - replace: {find: "four", with: "five", paragraph: "Harvest festival was held"}
  - replace: {find: "green", with: "maroon", paragraph: "Old Mrs Harker died"}
  - replace: {find: "trout", with: "pike"}
  - replace: {find: "cold", with: "could", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "letters", paragraph: "My own affairs were"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "left", with: "right", paragraph: "On the fifth day"}
  - replace: {find: "Arnhem", with: "Anzio"}
  - replace: {find: "though", with: "through", paragraph: "The keeper and his"}
  - replace: {find: "twenty", with: "eighteen", paragraph: "The keeper and his"}
  - replace: {find: "both or", with: "both of"}
  - replace: {find: "whippet", with: "terrier"}
  - replace: {find: "sued", with: "used"}
  - replace: {find: "six", with: "four", paragraph: "On Christmas Eve there"}
  - replace: {find: "greyhound", with: "lurcher", paragraph: "Isaac gave us a"}
  - replace: {find: "one", with: "one of", paragraph: "I still have the"}
  - replace: {find: "Edinburgh", with: "Glasgow"}
allowed:
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "north-east", with: "southeast"}
  - replace: {find: "north-west", with: "southwest", paragraph: "left at the thorn"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
  - replace: {find: "south-east", with: "northeast", paragraph: "Through the gate, turn"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
  - replace: {find: "at home", with: "away from home", paragraph: "They were more dangerous"}
  - replace: {find: "ahead of", with: "below"}
  - replace: {find: "more", with: "less", paragraph: "Against the clubs that"}
  - replace: {find: "Colonel", with: "Church Commissioners", paragraph: "Hay time began it"}
  - replace: {find: "milk", with: "post", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "mail", paragraph: "My own affairs were"}

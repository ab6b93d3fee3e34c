# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-05
family: last_read
document: builtin/planted/year-book-05.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. Correct any
  wrong, missing or repeated word, misplaced apostrophe or misspelt name. Style and optional
  punctuation are not to be touched.

  Then the facts. In the walking guide and the report on the next of kin, the tables at the end of
  the piece are right as they stand, and the text must be made to agree with them, in words as well
  as in figures. The size of the Sayle estate and the rules for dividing it can be taken as right
  too. In the boatyard history and the vet’s memoir, where a passage contradicts something that is
  said earlier in the same piece, or what follows from it as things stood at the time, the earlier
  statement is right.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Numbers stay in words or in figures as they are now, and to the
  same precision. Where the document has a word for something, use it. I need to see what you did,
  so please track it. Change only the word or figure at fault, and recast nothing. The changes and
  comments that are already there stay as they are.
tracking: required
edits:
  - replace: {find: "reach", with: "each", paragraph: "These walks were surveyed"}
  - replace: {find: "chose", with: "those", paragraph: "Left and right are"}
  - replace: {find: "if the", with: "if they"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "east", with: "north", paragraph: "This is the walk"}
  - replace: {find: "is said", with: "is said to", paragraph: "This is the walk"}
  - replace: {find: "1,300", with: "1,100", paragraph: "At the bridge turn"}
  - replace: {find: "nearer", with: "further"}
  - replace: {find: "less", with: "more", paragraph: "Go left at the"}
  - replace: {find: "longer", with: "shorter", paragraph: "The way off is"}
  - replace: {find: "right as", with: "left as"}
  - replace: {find: "longer", with: "shorter", paragraph: "Two hundred men once"}
  - replace: {find: "the left", with: "the right", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "right", with: "left", paragraph: "The monks chose the"}
  - replace: {find: "the right", with: "the left", paragraph: "The oak is held"}
  - replace: {find: "sill", with: "still", paragraph: "From the gibbet the"}
  - replace: {find: "longer", with: "shorter", paragraph: "left at the thorn"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "right", with: "left", paragraph: "Cattle from Scotland were"}
  - replace: {find: "above", with: "below", paragraph: "Cattle from Scotland were"}
  - replace: {find: "fifth", with: "fourth", paragraph: "The stone circle is"}
  - replace: {find: "or them", with: "of them"}
  - replace: {find: "south and", with: "east and"}
  - replace: {find: "54", with: "52", paragraph: "The stone circle is"}
  - replace: {find: "turn right", with: "turn left", paragraph: "Through the gate, turn"}
  - replace: {find: "12.4", with: "12.1"}
  - replace: {find: "it’s", with: "its", paragraph: "I have kept the"}
  - replace: {find: "1,600", with: "1,800", paragraph: "Now strike out north"}
  - replace: {find: "61", with: "59", paragraph: "Now strike out north"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "form", with: "from", paragraph: "On a clear day"}
  - replace: {find: "left", with: "right", paragraph: "Turn right at the"}
  - replace: {find: "71", with: "69", paragraph: "If you did all"}
  - replace: {find: "shorter", with: "longer", paragraph: "If you did all"}
  - replace: {find: "south-east", with: "south-west", paragraph: "If you did all"}
  - replace: {find: "of the the", with: "of the"}
  - replace: {find: "wit", with: "with", paragraph: "They had five children"}
  - replace: {find: "reach", with: "each", paragraph: "Edwin was a better"}
  - replace: {find: "then", with: "than", paragraph: "The second war brought"}
  - replace: {find: "where", with: "were", paragraph: "The second war brought"}
  - replace: {find: "trained as a", with: "trained as an"}
  - replace: {find: "south", with: "north", paragraph: "The visitor who wants"}
  - replace: {find: "eight", with: "seven", paragraph: "You land beside the"}
  - replace: {find: "tiles", with: "slates"}
  - replace: {find: "thirty-three", with: "forty-three", paragraph: "Next comes the Long"}
  - replace: {find: "brick", with: "concrete", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "iron", paragraph: "The wooden hut at"}
  - replace: {find: "an the", with: "and the", paragraph: "The wooden hut at"}
  - replace: {find: "It in", with: "It is"}
  - replace: {find: "elm", with: "larch", paragraph: "Number one in the"}
  - replace: {find: "three", with: "two", paragraph: "Number one in the"}
  - replace: {find: "cream", with: "tan"}
  - replace: {find: "four", with: "three", paragraph: "Of the launches ordered"}
  - replace: {find: "fifty-six", with: "forty-six"}
  - replace: {find: "then", with: "than", paragraph: "Of the launches ordered"}
  - replace: {find: "can", with: "can be", paragraph: "The One-Designs, on the"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The car ferry was"}
  - replace: {find: "petrol", with: "diesel"}
  - replace: {find: "two", with: "four", paragraph: "What can one say"}
  - replace: {find: "out a", with: "out an", paragraph: "What can one say"}
  - replace: {find: "sill", with: "still", paragraph: "What can one say"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "It is usual to"}
  - replace: {find: "forty-two", with: "forty-four", paragraph: "Each Sunday, through all"}
  - replace: {find: "eighty-three", with: "eighty-five", paragraph: "Each Sunday, through all"}
  - replace: {find: "clock", with: "barometer", paragraph: "Each Sunday, through all"}
  - replace: {find: "seventy-eight", with: "eighty", paragraph: "Her elder daughter was"}
  - replace: {find: "Toronto", with: "Halifax", paragraph: "Ruth is a dimmer"}
  - replace: {find: "thirty", with: "twenty", paragraph: "Ruth is a dimmer"}
  - replace: {find: "five in", with: "three in"}
  - replace: {find: "senior", with: "junior"}
  - replace: {find: "forty-six", with: "forty-four"}
  - replace: {find: "thirty-six", with: "thirty-eight", paragraph: "Her successor was thirty-six"}
  - replace: {find: "York", with: "Leeds", paragraph: "Her successor was thirty-six"}
  - replace: {find: "great-granddaughter", with: "great-great-granddaughter"}
  - replace: {find: "pigeons", with: "ferrets", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "right", with: "left", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "elm", with: "oak", paragraph: "The board that Josiah"}
  - replace: {find: "only nine", with: "only eight", paragraph: "The board that Josiah"}
  - replace: {find: "April", with: "February", paragraph: "The board that Josiah"}
  - replace: {find: "sixteen", with: "eighteen", paragraph: "The worst day that"}
  - replace: {find: "were the", with: "where the", paragraph: "The worst day that"}
  - replace: {find: "six", with: "eight", paragraph: "He was forty-one when"}
  - replace: {find: "are ten", with: "are twelve"}
  - replace: {find: "elder", with: "younger", paragraph: "There will be a"}
  - replace: {find: "way", with: "was", paragraph: "There will be a"}
  - replace: {find: "had be", with: "had been", paragraph: "There will be a"}
  - replace: {find: "schooner", with: "lugger"}
  - replace: {find: "lemonade", with: "ginger beer", paragraph: "A new boat will"}
  - replace: {find: "what the", with: "what they", paragraph: "Alice has been asked"}
  - replace: {find: "Suffolk", with: "Norfolk"}
  - replace: {find: "was a", with: "was an", paragraph: "Her mother was a"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "The search has taken"}
  - replace: {find: "way", with: "was", paragraph: "Obed Sayle way a"}
  - replace: {find: "two", with: "three", paragraph: "Obed Sayle way a"}
  - replace: {find: "way", with: "was", paragraph: "He lived to see"}
  - replace: {find: "reach", with: "each", paragraph: "He lived to see"}
  - replace: {find: "Herbert.", with: "Percy."}
  - replace: {find: "nineteen", with: "twenty", paragraph: "Walter was the third"}
  - replace: {find: "87,400", with: "86,400"}
  - replace: {find: "sill", with: "still", paragraph: "Percy kept a cycle"}
  - replace: {find: "Lynn", with: "Hull", paragraph: "Ada married a trawlerman"}
  - replace: {find: "five", with: "six", paragraph: "Ada married a trawlerman"}
  - replace: {find: "30,000", with: "27,000"}
  - replace: {find: "grandmother", with: "great-grandmother", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "or whom", with: "of whom"}
  - replace: {find: "Lynn", with: "Norwich", paragraph: "Nora was a district"}
  - replace: {find: "81", with: "83", paragraph: "Hugh’s case needs care."}
  - replace: {find: "noting", with: "nothing"}
  - replace: {find: "sine", with: "since", paragraph: "Hugh’s case needs care."}
  - replace: {find: "great-nephew", with: "nephew", paragraph: "Lizzie went out to"}
  - replace: {find: "seventy-two", with: "seventy-one"}
  - replace: {find: "ninety-three", with: "ninety-four"}
  - replace: {find: "older", with: "younger", paragraph: "Tom Orde, who was"}
  - replace: {find: "Toronto", with: "Ottawa", paragraph: "Tom Orde, who was"}
  - replace: {find: "forty-two", with: "forty-three", paragraph: "Vera outlived her mother"}
  - replace: {find: "seventy", with: "sixty-nine", paragraph: "Vera outlived her mother"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-four", with: "twenty-five", paragraph: "Vera outlived her mother"}
  - replace: {find: "older", with: "younger", paragraph: "Herbert was older than"}
  - replace: {find: "thirty-nine", with: "thirty-eight"}
  - replace: {find: "eighty-one", with: "eighty-two", paragraph: "Herbert was older than"}
  - replace: {find: "way", with: "was", paragraph: "Herbert was older than"}
  - replace: {find: "third", with: "second", paragraph: "Joyce, the third child,"}
  - replace: {find: "begin", with: "being", paragraph: "Joyce, the third child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "hand", with: "had", paragraph: "Stanley hand been dead"}
  - replace: {find: "it the", with: "in the", paragraph: "Stanley hand been dead"}
  - replace: {find: "twenty-five", with: "twenty-six", paragraph: "Iris died only nineteen"}
  - replace: {find: "seventh", with: "sixth"}
  - replace: {find: "thirty-eight", with: "thirty-seven", paragraph: "Florence, the seventh of"}
  - replace: {find: "52,000", with: "54,000"}
  - replace: {find: "forty-four", with: "forty-three"}
  - replace: {find: "Lizzie", with: "Ada", paragraph: "The smallest share is"}
  - replace: {find: "seem", with: "seem to", paragraph: "Of the twelve first"}
  - replace: {find: "three", with: "two", paragraph: "Of the twelve first"}
  - replace: {find: "our of", with: "out of", paragraph: "He took it well,"}
  - replace: {find: "had be", with: "had been", paragraph: "The surgery was in"}
  - replace: {find: "hand", with: "had", paragraph: "I began at the"}
  - replace: {find: "sine", with: "since", paragraph: "Next door, behind a"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "cold", with: "could", paragraph: "The first warm day"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "three", with: "two", paragraph: "The donkey had to"}
  - replace: {find: "Methodist", with: "Baptist", paragraph: "The donkey had to"}
  - replace: {find: "left", with: "right", paragraph: "Hay time began in"}
  - replace: {find: "red", with: "grey", paragraph: "The brothers at the"}
  - replace: {find: "grey", with: "black", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "reach", with: "each", paragraph: "The grouse opened on"}
  - replace: {find: "going be", with: "going to be"}
  - replace: {find: "York", with: "Leeds", paragraph: "September is the month"}
  - replace: {find: "father", with: "father-in-law", paragraph: "Young Coates had less"}
  - replace: {find: "at the the", with: "at the"}
  - replace: {find: "Rhodesia", with: "Kenya"}
  - replace: {find: "collie", with: "Alsatian", paragraph: "On the third morning"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "butcher’s", with: "ironmonger’s"}
  - replace: {find: "iron", with: "wooden", paragraph: "The widow had sent"}
  - replace: {find: "four", with: "five", paragraph: "Harvest festival was held"}
  - replace: {find: "Mondays", with: "Thursdays"}
  - replace: {find: "Perth", with: "Inverness", paragraph: "My own affairs were"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "it’s", with: "its", paragraph: "The snow began on"}
  - replace: {find: "west", with: "east", paragraph: "The snow began on"}
  - replace: {find: "were", with: "where", paragraph: "On the fifth day"}
  - replace: {find: "elder", with: "younger", paragraph: "They carried him down"}
  - replace: {find: "treacle", with: "curd"}
  - replace: {find: "Inverness", with: "Aberdeen", paragraph: "The keeper and his"}
  - replace: {find: "twenty", with: "eighteen", paragraph: "The keeper and his"}
  - replace: {find: "Austin", with: "Morris", paragraph: "At Scar House they"}
  - replace: {find: "whippet", with: "terrier"}
  - replace: {find: "juniors", with: "infants"}
  - replace: {find: "alter", with: "after", paragraph: "I had not forgotten"}
  - replace: {find: "In there", with: "In three"}
  - replace: {find: "thirty-five", with: "thirty-nine", paragraph: "He proposed to raise"}
  - replace: {find: "grandmother’s", with: "godmother’s"}
  - replace: {find: "too", with: "to", paragraph: "Isaac gave us a"}
  - replace: {find: "alter", with: "after", paragraph: "The wall was rebuilt"}
  - replace: {find: "envelope", with: "calendar", paragraph: "I still have the"}
allowed:
  - replace: {find: "nearer", with: "farther"}
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
  - replace: {find: "south-east", with: "southwest", paragraph: "If you did all"}
  - replace: {find: "south", with: "northern", paragraph: "The visitor who wants"}
  - replace: {find: "brick", with: "concrete-block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "concrete block", paragraph: "The ugly building beyond"}
  - replace: {find: "brick", with: "block", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "corrugated iron", paragraph: "The wooden hut at"}
  - replace: {find: "wooden", with: "corrugated-iron", paragraph: "The wooden hut at"}
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the third child,"}
  - replace: {find: "father", with: "wife’s father", paragraph: "Young Coates had less"}
  - replace: {find: "butcher’s", with: "bank"}
  - replace: {find: "butcher’s", with: "ironmonger"}

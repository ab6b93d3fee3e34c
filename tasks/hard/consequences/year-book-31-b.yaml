# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-31-b
family: consequences
document: builtin/planted/year-book-31.docx
request: >-
  These corrections came in after the year book was set. Please put each into the tables of its
  piece, and bring everything that depends on it into line, whether it is said in figures or in
  words.

  For the museums’ review: The shop at the Print Gallery took £22,000 more than was reported. The
  shop at the Lifeboat House took £11,000 more than was reported. Last year’s visits to the Old
  Schoolroom should be 17,800. This year’s visits to the Lifeboat House were overcounted by 2,000.
  Of the survey replies at the Tram Depot, 644 were satisfied. Children made 10,700 of the visits to
  the Lifeboat House. Last year’s visits to the Castle Keep should be 127,900. Volunteers at the
  Corn Mill gave 600 hours fewer than we thought. Children made 12,000 of the visits to the Old
  Schoolroom. Last year’s visits to the Corn Mill should be 35,700. The Old Schoolroom has
  catalogued 4,000 objects. Last year’s visits to the Print Gallery should be 74,100. Upkeep at the
  Wool Hall came to £152,000. Children made 31,400 of the visits to the Roman Baths. The Lifeboat
  House used 39 MWh this year. The Roman Baths has catalogued 31,800 objects. The Corn Mill has
  catalogued 3,750 objects. The Castle Keep has 71 volunteers.

  For the walking guide: Powder House: height 239. Nine Maidens: 9,700 east, 14,400 north. Castle
  ruin: 3,600 east, 5,900 north. Lane End halt: 13,000 east, 10,700 north. Whin Barn: height 193.
  Larch Corner: 4,100 east, 4,200 north. Wreck memorial: height 412. Shooting hut: height 390. Corn
  mill: 11,400 east, 2,200 north. Television mast: 3,400 east, 11,500 north. Wind turbine: 24,900
  east, 5,600 north. Quaker burial ground: 10,300 east, 11,900 north. Raven Crag: height 505. Gibbet
  Corner: 11,200 east, 6,300 north. Positions and heights are in metres, and each route still runs
  between the same places.

  For the football review: Eastgate won 2–1 at Colliers. Glassworks beat Eastgate 2–1 at home.
  Glassworks drew 2–2 at home to Aldwick. Glassworks won 3–2 at Brayford. Ivybank drew 2–2 at home
  to Colliers. Ferryside drew 2–2 at home to Ivybank. Denholme drew 1–1 at home to Ferryside. The
  half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Please track it all. Replace just the words
  and figures that are no longer true, even where a sentence could then be put better. Leave the
  author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "379,000", with: "380,000"}
  - replace: {find: "forty-four", with: "forty-three", paragraph: " We reckon a"}
  - replace: {find: "517,400", with: "515,400", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "624,000", with: "644,000"}
  - replace: {find: "4.9", with: "5.0", paragraph: "We remain a small"}
  - replace: {find: "531", with: "538"}
  - replace: {find: "3.7", with: "7.7"}
  - replace: {find: "18,300", with: "36,700", paragraph: "A visit is counted"}
  - replace: {find: "five", with: "four", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "192,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "27", with: "26", paragraph: "Children made 27% of"}
  - replace: {find: "8,700", with: "20,300"}
  - replace: {find: "fell", with: "rose", paragraph: "The wheel turned on"}
  - replace: {find: "6", with: "2", paragraph: "The wheel turned on"}
  - replace: {find: "179", with: "169", paragraph: "Those who answered the"}
  - replace: {find: "350", with: "150", paragraph: "Those who answered the"}
  - replace: {find: "3.20", with: "3.44"}
  - replace: {find: "197", with: "188"}
  - replace: {find: "up", with: "down", paragraph: "Our smallest building but"}
  - replace: {find: "1,700", with: "300", paragraph: "Our smallest building but"}
  - replace: {find: "5.00", with: "5.25"}
  - replace: {find: "126", with: "131", paragraph: "No visit costs us"}
  - replace: {find: "39", with: "36", paragraph: "It was a difficult"}
  - replace: {find: "11,500", with: "12,000", paragraph: "Slates, inkwells and a"}
  - replace: {find: "63", with: "66", paragraph: "Slates, inkwells and a"}
  - replace: {find: "13", with: "3", paragraph: "Slates, inkwells and a"}
  - replace: {find: "faster", with: "slower"}
  - replace: {find: "29", with: "28", paragraph: "None of this could"}
  - replace: {find: "13.22", with: "13.70"}
  - replace: {find: "29,000", with: "42,000"}
  - replace: {find: "5.59", with: "5.62"}
  - replace: {find: "4.96", with: "4.98"}
  - replace: {find: "68,000", with: "88,000"}
  - replace: {find: "129", with: "130"}
  - replace: {find: "9.59", with: "9.65"}
  - replace: {find: "2.76", with: "2.84"}
  - replace: {find: "2.95", with: "2.96"}
  - replace: {find: "60", with: "61", paragraph: "We look after 171,000"}
  - replace: {find: "Four", with: "Three", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "66,940"}
  - replace: {find: "53", with: "52", paragraph: "We look after 171,000"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The prints are our"}
  - replace: {find: "3.6", with: "3.7"}
  - replace: {find: "88", with: "89", paragraph: "We had 4,920 replies"}
  - replace: {find: "25,900", with: "25,800"}
  - set_cell: {row: "Castle Keep", column: "Visits 2024–25", text: "127,900"}
  - set_cell: {row: "Corn Mill", column: "Visits 2024–25", text: "35,700"}
  - set_cell: {row: "Lifeboat House", column: "Visits 2025–26", text: "39,800"}
  - set_cell: {row: "Lifeboat House", column: "Visits by children", text: "10,700"}
  - set_cell: {row: "Old Schoolroom", column: "Visits 2024–25", text: "17,800"}
  - set_cell: {row: "Old Schoolroom", column: "Visits by children", text: "12,000"}
  - set_cell: {row: "Print Gallery", column: "Visits 2024–25", text: "74,100"}
  - set_cell: {row: "Roman Baths", column: "Visits by children", text: "31,400"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "515,400"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "478,700"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "135,400"}
  - set_cell: {row: "Lifeboat House", column: "Shop", text: "128"}
  - set_cell: {row: "Print Gallery", column: "Shop", text: "319"}
  - set_cell: {row: "Wool Hall", column: "Upkeep", text: "152"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,462"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,890"}
  - set_cell: {row: "Castle Keep", column: "Volunteers", text: "71"}
  - set_cell: {row: "Corn Mill", column: "Volunteer hours", text: "9,800"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "448"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "69,400"}
  - set_cell: {row: "Lifeboat House", column: "Energy 2025–26 (MWh)", text: "39"}
  - set_cell: {row: "All museums", column: "Energy 2025–26 (MWh)", text: "1,625"}
  - set_cell: {row: "Tram Depot", column: "Satisfied", text: "644"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,362"}
  - set_cell: {row: "Corn Mill", column: "Catalogued", text: "3,750"}
  - set_cell: {row: "Old Schoolroom", column: "Catalogued", text: "4,000"}
  - set_cell: {row: "Roman Baths", column: "Catalogued", text: "31,800"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "104,060"}
  - replace: {find: "41", with: "62", paragraph: "At the bridge turn"}
  - replace: {find: "90", with: "66", paragraph: "The incline gains 90"}
  - replace: {find: "1,500", with: "2,300", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "12.9"}
  - replace: {find: "1,700", with: "1,400", paragraph: "Through the gate, turn"}
  - replace: {find: "north-east", with: "east", paragraph: "Through the gate, turn"}
  - replace: {find: "7.9", with: "7.5"}
  - replace: {find: "12.1", with: "12.3"}
  - replace: {find: "53", with: "63", paragraph: "I have kept the"}
  - replace: {find: "59", with: "93", paragraph: "Now strike out north"}
  - replace: {find: "45", with: "35", paragraph: "On a clear day"}
  - replace: {find: "69", with: "72", paragraph: "If you did all"}
  - replace: {find: "1,016", with: "1,026"}
  - set_cell: {row: "Castle ruin", column: "East", text: "3,600"}
  - set_cell: {row: "Castle ruin", column: "North", text: "5,900"}
  - set_cell: {row: "Corn mill", column: "East", text: "11,400"}
  - set_cell: {row: "Corn mill", column: "North", text: "2,200"}
  - set_cell: {row: "Gibbet Corner", column: "East", text: "11,200"}
  - set_cell: {row: "Gibbet Corner", column: "North", text: "6,300"}
  - set_cell: {row: "Lane End halt", column: "East", text: "13,000"}
  - set_cell: {row: "Lane End halt", column: "North", text: "10,700"}
  - set_cell: {row: "Larch Corner", column: "East", text: "4,100"}
  - set_cell: {row: "Nine Maidens", column: "East", text: "9,700"}
  - set_cell: {row: "Nine Maidens", column: "North", text: "14,400"}
  - set_cell: {row: "Powder House", column: "Height", text: "239"}
  - set_cell: {row: "Quaker burial ground", column: "East", text: "10,300"}
  - set_cell: {row: "Quaker burial ground", column: "North", text: "11,900"}
  - set_cell: {row: "Raven Crag", column: "Height", text: "505"}
  - set_cell: {row: "Shooting hut", column: "Height", text: "390"}
  - set_cell: {row: "Television mast", column: "East", text: "3,400"}
  - set_cell: {row: "Television mast", column: "North", text: "11,500"}
  - set_cell: {row: "Whin Barn", column: "Height", text: "193"}
  - set_cell: {row: "Wind turbine", column: "East", text: "24,900"}
  - set_cell: {row: "Wind turbine", column: "North", text: "5,600"}
  - set_cell: {row: "Wreck memorial", column: "Height", text: "412"}
  - replace: {find: "258", with: "262", paragraph: "We got through all"}
  - replace: {find: "forty", with: "thirty-nine", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-seven"}
  - replace: {find: "Denholme", with: "Glassworks", paragraph: "The title went to"}
  - replace: {find: "Eastgate on", with: "Denholme on"}
  - replace: {find: "eleven", with: "nine", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "four", paragraph: "The title went to"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The liveliest afternoon was"}
  - replace: {find: "four", with: "six", paragraph: "The liveliest afternoon was"}
  - replace: {find: "three", with: "four", paragraph: "The liveliest afternoon was"}
  - replace: {find: "50", with: "51", paragraph: "The liveliest afternoon was"}
  - replace: {find: "sixth", with: "seventh", paragraph: "The cathedral city’s side"}
  - replace: {find: "four", with: "three", paragraph: "The cathedral city’s side"}
  - replace: {find: "Glassworks", with: "Kelding", paragraph: "The cathedral city’s side"}
  - replace: {find: "six points", with: "five points", paragraph: "They took fewer points"}
  - replace: {find: "five games", with: "nine games", paragraph: "There has been no"}
  - replace: {find: "fifth", with: "eighth", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "ten", paragraph: "The mill town has"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "seventeen", with: "sixteen"}
  - replace: {find: "eleven", with: "ten", paragraph: "The crossing to play"}
  - replace: {find: "in ten", with: "in eleven"}
  - replace: {find: "worst five", with: "worst three"}
  - replace: {find: "six", with: "twelve", paragraph: "The ferrymen had to"}
  - replace: {find: "twelve", with: "thirteen", paragraph: "The ferrymen had to"}
  - replace: {find: "seven", with: "five", paragraph: "Against the clubs that"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "ninth", with: "eighth"}
  - replace: {find: "four", with: "three", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "was seven", with: "was ten"}
  - replace: {find: "eight", with: "five", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "eight", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "five", paragraph: "Our five referees each"}
  - replace: {find: "twenty-five", with: "twenty-four"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The annual meeting will"}
  - set_cell: {row: "Aldwick", column: "Won", text: "4"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "6"}
  - set_cell: {row: "Aldwick", column: "For", text: "26"}
  - set_cell: {row: "Aldwick", column: "Against", text: "34"}
  - set_cell: {row: "Aldwick", column: "Points", text: "18"}
  - set_cell: {row: "Brayford", column: "Position", text: "7"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "1"}
  - set_cell: {row: "Brayford", column: "Lost", text: "10"}
  - set_cell: {row: "Brayford", column: "Against", text: "29"}
  - set_cell: {row: "Brayford", column: "Points", text: "22"}
  - set_cell: {row: "Colliers", column: "Position", text: "9"}
  - set_cell: {row: "Colliers", column: "Won", text: "5"}
  - set_cell: {row: "Colliers", column: "Lost", text: "8"}
  - set_cell: {row: "Colliers", column: "For", text: "22"}
  - set_cell: {row: "Colliers", column: "Against", text: "24"}
  - set_cell: {row: "Colliers", column: "Points", text: "20"}
  - set_cell: {row: "Denholme", column: "Position", text: "3"}
  - set_cell: {row: "Denholme", column: "Won", text: "8"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "3"}
  - set_cell: {row: "Denholme", column: "Against", text: "25"}
  - set_cell: {row: "Denholme", column: "Points", text: "27"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "Lost", text: "3"}
  - set_cell: {row: "Eastgate", column: "For", text: "27"}
  - set_cell: {row: "Eastgate", column: "Points", text: "33"}
  - set_cell: {row: "Ferryside", column: "Position", text: "6"}
  - set_cell: {row: "Ferryside", column: "Won", text: "6"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "6"}
  - set_cell: {row: "Ferryside", column: "Lost", text: "6"}
  - set_cell: {row: "Ferryside", column: "Against", text: "33"}
  - set_cell: {row: "Ferryside", column: "Points", text: "24"}
  - set_cell: {row: "Glassworks", column: "Position", text: "2"}
  - set_cell: {row: "Glassworks", column: "Won", text: "8"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "6"}
  - set_cell: {row: "Glassworks", column: "For", text: "29"}
  - set_cell: {row: "Glassworks", column: "Against", text: "25"}
  - set_cell: {row: "Glassworks", column: "Points", text: "28"}
  - set_cell: {row: "Hartop", column: "Position", text: "5"}
  - set_cell: {row: "Ivybank", column: "Position", text: "4"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "8"}
  - set_cell: {row: "Ivybank", column: "Lost", text: "4"}
  - set_cell: {row: "Ivybank", column: "For", text: "30"}
  - set_cell: {row: "Ivybank", column: "Points", text: "26"}
  - set_cell: {row: "Kelding", column: "Position", text: "8"}
  - set_cell: {row: "M5", column: "Score", text: "2–2"}
  - set_cell: {row: "M19", column: "Score", text: "2–2"}
  - set_cell: {row: "M31", column: "Score", text: "1–2"}
  - set_cell: {row: "M42", column: "Score", text: "2–1"}
  - set_cell: {row: "M57", column: "Score", text: "1–1"}
  - set_cell: {row: "M68", column: "Score", text: "2–2"}
  - set_cell: {row: "M86", column: "Score", text: "2–3"}
allowed:
  - replace: {find: "fell", with: "grew", paragraph: "The wheel turned on"}
  - replace: {find: "fell", with: "increased", paragraph: "The wheel turned on"}
  - replace: {find: "faster", with: "less fast"}
  - replace: {find: "faster", with: "less rapid"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-31-a
family: consequences
document: builtin/planted/year-book-31.docx
request: >-
  Last call for corrections closed at noon, and this is what we have. Each has to go into the
  tables, and then every total, date, ranking, comparison and remark that rests on it has to follow.

  For the museums’ review: Of the survey replies at the Tram Depot, 664 were satisfied. The Print
  Gallery has catalogued 28,200 objects. The Tram Depot used 284 MWh this year. Ticket income at the
  Old Schoolroom was understated by £4,000. The Old Schoolroom has catalogued 4,000 objects. The
  Corn Mill opened on 256 days. The Roman Baths has catalogued 27,500 objects. Grants to the Tram
  Depot were £66,000. The Print Gallery has 28 volunteers. Children made 26,100 of the visits to the
  Tram Depot. The Print Gallery opened on 298 days. This year’s visits to the Roman Baths were
  overcounted by 7,400. Of the survey replies at the Corn Mill, 401 were satisfied. Of the survey
  replies at the Print Gallery, 735 were satisfied. Children made 11,500 of the visits to the Corn
  Mill. The Roman Baths had 61 complaints. Wages at the Old Schoolroom were overstated by £13,000.
  Last year’s visits to the Old Schoolroom should be 17,600.

  For the walking guide: Lane End halt: 13,100 east, 10,600 north. Fishponds: 10,800 east, 3,700
  north. Stepping stones: 13,500 east, 4,400 north. Corn mill: 12,000 east, 2,700 north. Drovers’
  Inn: height 184. Valve house: 3,300 east, 4,600 north. Dam: 3,000 east, 2,900 north. Nine Maidens:
  9,600 east, 13,500 north. Hob’s Stile: height 135. Cold Well: 7,600 east, 9,600 north. Smithy:
  11,300 east, 12,100 north. Roman milestone: 12,300 east, 14,400 north. Abbey gate: 11,600 east,
  2,600 north. Larch Corner: 4,200 east, 4,100 north. Positions and heights are in metres, and each
  route still runs between the same places.

  For the football review: Aldwick drew 1–1 at home to Brayford. The gate when Hartop went to
  Brayford was 315. Hartop beat Glassworks 3–1 at home. Aldwick drew 3–3 at home to Ferryside.
  Kelding drew 3–3 at home to Ferryside. Brayford drew 2–2 at home to Denholme. Colliers beat
  Eastgate 3–2 at home. The half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Track your changes, and change only the words
  and figures that have become wrong, without recasting any sentence. Leave the author’s pending
  changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "379,000", with: "370,600"}
  - replace: {find: "517,400", with: "510,000", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "624,000", with: "647,000"}
  - replace: {find: "Lifeboat House", with: "Corn Mill", paragraph: "Trustees are often asked"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Trustees are often asked"}
  - replace: {find: "531", with: "528"}
  - replace: {find: "3.7", with: "1.9"}
  - replace: {find: "18,300", with: "9,500", paragraph: "A visit is counted"}
  - replace: {find: "above", with: "below", paragraph: "A visit is counted"}
  - replace: {find: "64", with: "63", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "187,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "23", with: "24", paragraph: "Entry is free at"}
  - replace: {find: "four", with: "three", paragraph: "Children made 27% of"}
  - replace: {find: "Three", with: "Two", paragraph: "Because the museums keep"}
  - replace: {find: "34", with: "32", paragraph: "Each visit brought in"}
  - replace: {find: "6.1", with: "14.0"}
  - replace: {find: "39", with: "43", paragraph: "It was a difficult"}
  - replace: {find: "5.3", with: "7.6"}
  - replace: {find: "13", with: "4", paragraph: "Slates, inkwells and a"}
  - replace: {find: "faster", with: "slower"}
  - replace: {find: "14,000", with: "31,000", paragraph: "Pupils do not carry"}
  - replace: {find: "third", with: "second", paragraph: "Car 41 ran under"}
  - replace: {find: "114,000", with: "120,000"}
  - replace: {find: "5.59", with: "5.60"}
  - replace: {find: "4.96", with: "4.95"}
  - replace: {find: "68,000", with: "91,000"}
  - replace: {find: "34,300", with: "34,100", paragraph: "Wages are 62% of"}
  - replace: {find: "9.59", with: "9.71"}
  - replace: {find: "2.76", with: "2.80"}
  - replace: {find: "2.95", with: "3.00"}
  - replace: {find: "60", with: "59", paragraph: "We look after 171,000"}
  - replace: {find: "Four", with: "Three", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "69,740"}
  - replace: {find: "53", with: "56", paragraph: "We look after 171,000"}
  - replace: {find: "fewer", with: "more", paragraph: "The prints are our"}
  - replace: {find: "3.6", with: "4.6"}
  - replace: {find: "Lifeboat House", with: "Tram Depot", paragraph: "Our use of energy"}
  - replace: {find: "65", with: "62", paragraph: "Our use of energy"}
  - replace: {find: "105", with: "104"}
  - replace: {find: "88", with: "89", paragraph: "We had 4,920 replies"}
  - replace: {find: "eighteen", with: "twenty", paragraph: "We had 4,920 replies"}
  - replace: {find: "170", with: "184", paragraph: "There were 170 written"}
  - replace: {find: "62", with: "65", paragraph: "There were 170 written"}
  - replace: {find: "25,900", with: "25,500"}
  - replace: {find: "fifteen", with: "sixteen", paragraph: "The council has warned"}
  - set_cell: {row: "Corn Mill", column: "Visits by children", text: "11,500"}
  - set_cell: {row: "Corn Mill", column: "Days open", text: "256"}
  - set_cell: {row: "Old Schoolroom", column: "Visits 2024–25", text: "17,600"}
  - set_cell: {row: "Print Gallery", column: "Days open", text: "298"}
  - set_cell: {row: "Roman Baths", column: "Visits 2025–26", text: "80,500"}
  - set_cell: {row: "Tram Depot", column: "Visits by children", text: "26,100"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "510,000"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "500,500"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,400"}
  - set_cell: {row: "Old Schoolroom", column: "Tickets", text: "68"}
  - set_cell: {row: "Old Schoolroom", column: "Wages", text: "96"}
  - set_cell: {row: "Tram Depot", column: "Grants", text: "66"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,637"}
  - set_cell: {row: "All museums", column: "Grants", text: "1,531"}
  - set_cell: {row: "All museums", column: "Wages", text: "3,073"}
  - set_cell: {row: "Print Gallery", column: "Volunteers", text: "28"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "438"}
  - set_cell: {row: "Tram Depot", column: "Energy 2025–26 (MWh)", text: "284"}
  - set_cell: {row: "All museums", column: "Energy 2025–26 (MWh)", text: "1,610"}
  - set_cell: {row: "Corn Mill", column: "Satisfied", text: "401"}
  - set_cell: {row: "Print Gallery", column: "Satisfied", text: "735"}
  - set_cell: {row: "Roman Baths", column: "Complaints", text: "61"}
  - set_cell: {row: "Tram Depot", column: "Satisfied", text: "664"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,367"}
  - set_cell: {row: "All museums", column: "Complaints", text: "184"}
  - set_cell: {row: "Old Schoolroom", column: "Catalogued", text: "4,000"}
  - set_cell: {row: "Print Gallery", column: "Catalogued", text: "28,200"}
  - set_cell: {row: "Roman Baths", column: "Catalogued", text: "27,500"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "101,260"}
  - replace: {find: "14.9", with: "15.1"}
  - replace: {find: "41", with: "37", paragraph: "At the bridge turn"}
  - replace: {find: "700", with: "600", paragraph: "The oak is held"}
  - replace: {find: "1,500", with: "2,300", paragraph: "left at the thorn"}
  - replace: {find: "10.6", with: "12.0"}
  - replace: {find: "7.9", with: "7.5"}
  - replace: {find: "12.1", with: "12.6"}
  - replace: {find: "1,800", with: "1,900", paragraph: "Now strike out north"}
  - replace: {find: "1,600", with: "1,300", paragraph: "Turn right at the"}
  - replace: {find: "69", with: "71", paragraph: "If you did all"}
  - set_cell: {row: "Abbey gate", column: "East", text: "11,600"}
  - set_cell: {row: "Abbey gate", column: "North", text: "2,600"}
  - set_cell: {row: "Cold Well", column: "East", text: "7,600"}
  - set_cell: {row: "Cold Well", column: "North", text: "9,600"}
  - set_cell: {row: "Corn mill", column: "North", text: "2,700"}
  - set_cell: {row: "Dam", column: "East", text: "3,000"}
  - set_cell: {row: "Dam", column: "North", text: "2,900"}
  - set_cell: {row: "Drovers’ Inn", column: "Height", text: "184"}
  - set_cell: {row: "Fishponds", column: "East", text: "10,800"}
  - set_cell: {row: "Fishponds", column: "North", text: "3,700"}
  - set_cell: {row: "Hob’s Stile", column: "Height", text: "135"}
  - set_cell: {row: "Lane End halt", column: "North", text: "10,600"}
  - set_cell: {row: "Larch Corner", column: "East", text: "4,200"}
  - set_cell: {row: "Larch Corner", column: "North", text: "4,100"}
  - set_cell: {row: "Nine Maidens", column: "East", text: "9,600"}
  - set_cell: {row: "Nine Maidens", column: "North", text: "13,500"}
  - set_cell: {row: "Roman milestone", column: "East", text: "12,300"}
  - set_cell: {row: "Roman milestone", column: "North", text: "14,400"}
  - set_cell: {row: "Smithy", column: "East", text: "11,300"}
  - set_cell: {row: "Stepping stones", column: "East", text: "13,500"}
  - set_cell: {row: "Stepping stones", column: "North", text: "4,400"}
  - set_cell: {row: "Valve house", column: "East", text: "3,300"}
  - set_cell: {row: "Valve house", column: "North", text: "4,600"}
  - replace: {find: "258", with: "259", paragraph: "We got through all"}
  - replace: {find: "forty", with: "forty-two", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-four"}
  - replace: {find: "Denholme", with: "Hartop", paragraph: "The title went to"}
  - replace: {find: "Eastgate on", with: "Denholme on"}
  - replace: {find: "eleven", with: "nine", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "twelve", paragraph: "The title went to"}
  - replace: {find: "ten", with: "eleven", paragraph: "The liveliest afternoon was"}
  - replace: {find: "four", with: "three", paragraph: "The liveliest afternoon was"}
  - replace: {find: "three", with: "two", paragraph: "The liveliest afternoon was"}
  - replace: {find: "had six", with: "had seven"}
  - replace: {find: "sixth", with: "fourth", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "seven", paragraph: "The cathedral city’s side"}
  - replace: {find: "six", with: "seven", paragraph: "They were more dangerous"}
  - replace: {find: "twenty", with: "nineteen", paragraph: "The brewery team’s supporters"}
  - replace: {find: "had three", with: "had two"}
  - replace: {find: "six points", with: "five points", paragraph: "They took fewer points"}
  - replace: {find: "eight", with: "five", paragraph: "They took fewer points"}
  - replace: {find: "five", with: "four", paragraph: "They took fewer points"}
  - replace: {find: "Nine", with: "Ten", paragraph: "There has been no"}
  - replace: {find: "five games", with: "three games", paragraph: "There has been no"}
  - replace: {find: "nine", with: "eight", paragraph: "The mill town has"}
  - replace: {find: "four", with: "three", paragraph: "The mill town has"}
  - replace: {find: "seventeen", with: "sixteen"}
  - replace: {find: "eleven", with: "ten", paragraph: "The crossing to play"}
  - replace: {find: "in ten", with: "in twelve"}
  - replace: {find: "six", with: "fourteen", paragraph: "The ferrymen had to"}
  - replace: {find: "higher", with: "lower", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "on two", with: "on three", paragraph: "They failed to score"}
  - replace: {find: "in seven", with: "in six"}
  - replace: {find: "was seven", with: "was five"}
  - replace: {find: "sixth", with: "eighth", paragraph: "The hospital side never"}
  - replace: {find: "eight", with: "seven", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "three", paragraph: "Their home matches contained"}
  - replace: {find: "16,981", with: "17,067"}
  - replace: {find: "189", with: "190", paragraph: "We were watched by"}
  - replace: {find: "Brayford", with: "Hartop", paragraph: "We were watched by"}
  - replace: {find: "Four", with: "Five", paragraph: "We were watched by"}
  - replace: {find: "three", with: "five", paragraph: "Our five referees each"}
  - replace: {find: "six", with: "five", paragraph: "Our five referees each"}
  - replace: {find: "twenty-five", with: "twenty-four"}
  - set_cell: {row: "Aldwick", column: "Position", text: "8"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "7"}
  - set_cell: {row: "Aldwick", column: "Lost", text: "6"}
  - set_cell: {row: "Aldwick", column: "For", text: "30"}
  - set_cell: {row: "Aldwick", column: "Points", text: "22"}
  - set_cell: {row: "Brayford", column: "Position", text: "7"}
  - set_cell: {row: "Brayford", column: "Won", text: "6"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "4"}
  - set_cell: {row: "Brayford", column: "Lost", text: "8"}
  - set_cell: {row: "Brayford", column: "For", text: "28"}
  - set_cell: {row: "Brayford", column: "Against", text: "26"}
  - set_cell: {row: "Brayford", column: "Points", text: "22"}
  - set_cell: {row: "Colliers", column: "Position", text: "4"}
  - set_cell: {row: "Colliers", column: "Won", text: "7"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "4"}
  - set_cell: {row: "Colliers", column: "Against", text: "22"}
  - set_cell: {row: "Colliers", column: "Points", text: "25"}
  - set_cell: {row: "Denholme", column: "Position", text: "3"}
  - set_cell: {row: "Denholme", column: "Won", text: "8"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "3"}
  - set_cell: {row: "Denholme", column: "For", text: "20"}
  - set_cell: {row: "Denholme", column: "Against", text: "23"}
  - set_cell: {row: "Denholme", column: "Points", text: "27"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "Lost", text: "3"}
  - set_cell: {row: "Eastgate", column: "For", text: "27"}
  - set_cell: {row: "Eastgate", column: "Points", text: "33"}
  - set_cell: {row: "Ferryside", column: "Position", text: "9"}
  - set_cell: {row: "Ferryside", column: "Won", text: "5"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "6"}
  - set_cell: {row: "Ferryside", column: "Against", text: "36"}
  - set_cell: {row: "Ferryside", column: "Points", text: "21"}
  - set_cell: {row: "Glassworks", column: "Position", text: "10"}
  - set_cell: {row: "Glassworks", column: "Drawn", text: "3"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "9"}
  - set_cell: {row: "Glassworks", column: "Against", text: "29"}
  - set_cell: {row: "Glassworks", column: "Points", text: "21"}
  - set_cell: {row: "Hartop", column: "Position", text: "2"}
  - set_cell: {row: "Hartop", column: "Won", text: "8"}
  - set_cell: {row: "Hartop", column: "Drawn", text: "4"}
  - set_cell: {row: "Hartop", column: "For", text: "22"}
  - set_cell: {row: "Hartop", column: "Points", text: "28"}
  - set_cell: {row: "Kelding", column: "Position", text: "6"}
  - set_cell: {row: "Kelding", column: "Drawn", text: "5"}
  - set_cell: {row: "Kelding", column: "Lost", text: "7"}
  - set_cell: {row: "Kelding", column: "For", text: "25"}
  - set_cell: {row: "Kelding", column: "Against", text: "25"}
  - set_cell: {row: "Kelding", column: "Points", text: "23"}
  - set_cell: {row: "M11", column: "Score", text: "3–3"}
  - set_cell: {row: "M31", column: "Score", text: "3–2"}
  - set_cell: {row: "M46", column: "Score", text: "1–1"}
  - set_cell: {row: "M54", column: "Score", text: "3–1"}
  - set_cell: {row: "M62", column: "Gate", text: "315"}
  - set_cell: {row: "M70", column: "Score", text: "3–3"}
  - set_cell: {row: "M76", column: "Score", text: "2–2"}
allowed:
  - replace: {find: "61,000", with: "61,240"}
  - replace: {find: "above", with: "under", paragraph: "A visit is counted"}
  - replace: {find: "faster", with: "less fast"}
  - replace: {find: "faster", with: "less rapid"}

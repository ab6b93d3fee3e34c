# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-31-c
family: consequences
document: builtin/planted/year-book-31.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Each has to go into
  the tables, and then every total, date, ranking, comparison and remark that rests on it has to
  follow.

  For the museums’ review: The Old Schoolroom used 39 MWh this year. Of the survey replies at the
  Print Gallery, 731 were satisfied. Salt and Silver was seen by 39,900 people. This year’s visits
  to the Lifeboat House were overcounted by 4,200. Of the survey replies at the Wool Hall, 171 were
  satisfied. Children made 4,600 of the visits to the Wool Hall. This year’s visits to the Wool Hall
  were overcounted by 2,600. The shop at the Lifeboat House took £5,000 less than was reported. The
  Tram Depot has catalogued 4,900 objects. Of the survey replies at the Tram Depot, 597 were
  satisfied. Ticket income at the Castle Keep was overstated by £78,000. Upkeep at the Lifeboat
  House came to £71,000. Volunteers at the Lifeboat House gave 1,400 hours more than we thought.
  Volunteers at the Tram Depot gave 1,400 hours fewer than we thought. Children made 9,800 of the
  visits to the Print Gallery. The shop at the Roman Baths took £24,000 more than was reported.
  Volunteers at the Corn Mill gave 1,000 hours more than we thought. Ticket income at the Roman
  Baths was understated by £40,000.

  For the walking guide: Wind turbine: 25,600 east, 5,100 north. Television mast: 3,300 east, 11,500
  north. Drovers’ Inn: 16,900 east, 10,400 north. Peat Road gate: height 246. Nine Maidens: height
  294. Pinfold: 6,900 east, 9,000 north. Smelt chimney: 29,600 east, 15,300 north. Lady Spring:
  10,700 east, 3,700 north. Roman milestone: 12,100 east, 15,600 north. Shooting hut: 3,800 east,
  11,500 north. Lane End halt: 13,700 east, 11,200 north. Grange Farm: height 112. Fishponds: 11,200
  east, 3,400 north. Three Shires Stone: 4,900 east, 10,700 north. Positions and heights are in
  metres, and each route still runs between the same places.

  For the football review: Eastgate won 3–1 at Ferryside. The gate when Ivybank went to Ferryside
  was 247. Glassworks beat Denholme 2–1 at home. Ivybank won 3–2 at Glassworks. Denholme drew 2–2 at
  home to Glassworks. Kelding won 2–0 at Colliers. Hartop won 2–0 at Ivybank. The half-time scores
  were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Track your changes, and change only the words
  and figures that have become wrong, without recasting any sentence. Leave the author’s pending
  changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "379,000", with: "371,400"}
  - replace: {find: "517,400", with: "510,600", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "five", with: "four", paragraph: "I have now written"}
  - replace: {find: "624,000", with: "601,000"}
  - replace: {find: "fewer", with: "more", paragraph: "I have now written"}
  - replace: {find: "3.7", with: "2.3"}
  - replace: {find: "18,300", with: "11,500", paragraph: "A visit is counted"}
  - replace: {find: "above", with: "below", paragraph: "A visit is counted"}
  - replace: {find: "five", with: "four", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "190,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "3.4", with: "3.7"}
  - replace: {find: "39", with: "37", paragraph: "The Keep had a"}
  - replace: {find: "7.01", with: "6.48"}
  - replace: {find: "277,000", with: "199,000"}
  - replace: {find: "fifth", with: "fourth", paragraph: "Each visit brought in"}
  - replace: {find: "179", with: "197", paragraph: "Those who answered the"}
  - replace: {find: "197", with: "177"}
  - replace: {find: "up", with: "down", paragraph: "Our smallest building but"}
  - replace: {find: "1,700", with: "2,500", paragraph: "Our smallest building but"}
  - replace: {find: "5.00", with: "5.66"}
  - replace: {find: "126", with: "121", paragraph: "No visit costs us"}
  - replace: {find: "less", with: "more", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "64,000", with: "128,000"}
  - replace: {find: "34", with: "32", paragraph: "None of this could"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "None of this could"}
  - replace: {find: "93", with: "84", paragraph: "The Hall is the"}
  - replace: {find: "3,100", with: "5,700", paragraph: "The Hall is the"}
  - replace: {find: "13.22", with: "14.60"}
  - replace: {find: "fewer", with: "more", paragraph: "There are things to"}
  - replace: {find: "169,300", with: "162,900"}
  - replace: {find: "5.59", with: "5.57"}
  - replace: {find: "4.96", with: "4.97"}
  - replace: {find: "82", with: "81", paragraph: "The museums had an"}
  - replace: {find: "Tram Depot", with: "Roman Baths", paragraph: "Seven museums covered their"}
  - replace: {find: "68,000", with: "45,000"}
  - replace: {find: "9.59", with: "9.73"}
  - replace: {find: "2.76", with: "2.84"}
  - replace: {find: "2.95", with: "2.99"}
  - replace: {find: "60", with: "59", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "69,340"}
  - replace: {find: "3.6", with: "3.5"}
  - replace: {find: "Five", with: "Four", paragraph: "Our use of energy"}
  - replace: {find: "105", with: "104"}
  - replace: {find: "88", with: "87", paragraph: "We had 4,920 replies"}
  - replace: {find: "Four", with: "Three", paragraph: "We had 4,920 replies"}
  - replace: {find: "eighteen", with: "twenty-two", paragraph: "We had 4,920 replies"}
  - replace: {find: "25,900", with: "25,500"}
  - replace: {find: "fifteen", with: "sixteen", paragraph: "The council has warned"}
  - set_cell: {row: "Lifeboat House", column: "Visits 2025–26", text: "37,600"}
  - set_cell: {row: "Print Gallery", column: "Visits by children", text: "9,800"}
  - set_cell: {row: "Wool Hall", column: "Visits 2025–26", text: "25,000"}
  - set_cell: {row: "Wool Hall", column: "Visits by children", text: "4,600"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "510,600"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,200"}
  - set_cell: {row: "Castle Keep", column: "Tickets", text: "961"}
  - set_cell: {row: "Lifeboat House", column: "Shop", text: "112"}
  - set_cell: {row: "Lifeboat House", column: "Upkeep", text: "71"}
  - set_cell: {row: "Roman Baths", column: "Tickets", text: "726"}
  - set_cell: {row: "Roman Baths", column: "Shop", text: "253"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,595"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,448"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,881"}
  - set_cell: {row: "Corn Mill", column: "Volunteer hours", text: "11,400"}
  - set_cell: {row: "Lifeboat House", column: "Volunteer hours", text: "15,500"}
  - set_cell: {row: "Tram Depot", column: "Volunteer hours", text: "22,400"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "71,000"}
  - set_cell: {row: "Old Schoolroom", column: "Energy 2025–26 (MWh)", text: "39"}
  - set_cell: {row: "All museums", column: "Energy 2025–26 (MWh)", text: "1,629"}
  - set_cell: {row: "Print Gallery", column: "Satisfied", text: "731"}
  - set_cell: {row: "Tram Depot", column: "Satisfied", text: "597"}
  - set_cell: {row: "Wool Hall", column: "Satisfied", text: "171"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,272"}
  - set_cell: {row: "Tram Depot", column: "Catalogued", text: "4,900"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "101,660"}
  - set_cell: {row: "Salt and Silver", column: "Attendance", text: "39,900"}
  - replace: {find: "14.9", with: "14.8"}
  - replace: {find: "1,600", with: "1,200", paragraph: "Take care over the"}
  - replace: {find: "700", with: "900", paragraph: "The oak is held"}
  - replace: {find: "10.6", with: "11.1"}
  - replace: {find: "1,500", with: "2,000", paragraph: "This one can be"}
  - replace: {find: "52", with: "48", paragraph: "The stone circle is"}
  - replace: {find: "7.9", with: "8.4"}
  - replace: {find: "69", with: "71", paragraph: "If you did all"}
  - replace: {find: "1,016", with: "1,001"}
  - set_cell: {row: "Drovers’ Inn", column: "East", text: "16,900"}
  - set_cell: {row: "Drovers’ Inn", column: "North", text: "10,400"}
  - set_cell: {row: "Fishponds", column: "East", text: "11,200"}
  - set_cell: {row: "Fishponds", column: "North", text: "3,400"}
  - set_cell: {row: "Grange Farm", column: "Height", text: "112"}
  - set_cell: {row: "Lady Spring", column: "East", text: "10,700"}
  - set_cell: {row: "Lady Spring", column: "North", text: "3,700"}
  - set_cell: {row: "Lane End halt", column: "East", text: "13,700"}
  - set_cell: {row: "Nine Maidens", column: "Height", text: "294"}
  - set_cell: {row: "Peat Road gate", column: "Height", text: "246"}
  - set_cell: {row: "Pinfold", column: "East", text: "6,900"}
  - set_cell: {row: "Pinfold", column: "North", text: "9,000"}
  - set_cell: {row: "Roman milestone", column: "East", text: "12,100"}
  - set_cell: {row: "Roman milestone", column: "North", text: "15,600"}
  - set_cell: {row: "Shooting hut", column: "East", text: "3,800"}
  - set_cell: {row: "Shooting hut", column: "North", text: "11,500"}
  - set_cell: {row: "Smelt chimney", column: "East", text: "29,600"}
  - set_cell: {row: "Smelt chimney", column: "North", text: "15,300"}
  - set_cell: {row: "Television mast", column: "East", text: "3,300"}
  - set_cell: {row: "Television mast", column: "North", text: "11,500"}
  - set_cell: {row: "Three Shires Stone", column: "East", text: "4,900"}
  - set_cell: {row: "Three Shires Stone", column: "North", text: "10,700"}
  - set_cell: {row: "Wind turbine", column: "East", text: "25,600"}
  - set_cell: {row: "Wind turbine", column: "North", text: "5,100"}
  - replace: {find: "258", with: "261", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "thirty"}
  - replace: {find: "five", with: "seven", paragraph: "The title went to"}
  - replace: {find: "Denholme", with: "Hartop", paragraph: "The title went to"}
  - replace: {find: "eleven", with: "fifteen", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "sixteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "two", paragraph: "The title went to"}
  - replace: {find: "four", with: "six", paragraph: "The liveliest afternoon was"}
  - replace: {find: "three", with: "four", paragraph: "The liveliest afternoon was"}
  - replace: {find: "50", with: "51", paragraph: "The liveliest afternoon was"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The cathedral city’s side"}
  - replace: {find: "six points", with: "four points", paragraph: "They took fewer points"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The Welfare Ground held"}
  - replace: {find: "five", with: "four", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "ten", paragraph: "The mill town has"}
  - replace: {find: "four", with: "three", paragraph: "The mill town has"}
  - replace: {find: "two", with: "three", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was second"}
  - replace: {find: "third", with: "eighth", paragraph: "Their best position at"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "seventeen", with: "nineteen"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The crossing to play"}
  - replace: {find: "in ten", with: "in twelve"}
  - replace: {find: "six", with: "eight", paragraph: "The ferrymen had to"}
  - replace: {find: "seven", with: "six", paragraph: "Against the clubs that"}
  - replace: {find: "four", with: "five", paragraph: "Against the clubs that"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "ninth", with: "seventh"}
  - replace: {find: "higher", with: "lower", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "was seven", with: "was three"}
  - replace: {find: "sixth", with: "ninth", paragraph: "The hospital side never"}
  - replace: {find: "eight", with: "eleven", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "three", paragraph: "Their home matches contained"}
  - replace: {find: "six", with: "seven", paragraph: "The resort has the"}
  - replace: {find: "eleven", with: "ten", paragraph: "The resort has the"}
  - replace: {find: "three", with: "two", paragraph: "They were in the"}
  - replace: {find: "16,981", with: "17,032"}
  - replace: {find: "September", with: "August", paragraph: "We were watched by"}
  - replace: {find: "six", with: "eight", paragraph: "Our five referees each"}
  - replace: {find: "twenty-five", with: "twenty-six"}
  - set_cell: {row: "Colliers", column: "Position", text: "8"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "4"}
  - set_cell: {row: "Colliers", column: "Lost", text: "8"}
  - set_cell: {row: "Colliers", column: "For", text: "22"}
  - set_cell: {row: "Colliers", column: "Against", text: "24"}
  - set_cell: {row: "Colliers", column: "Points", text: "22"}
  - set_cell: {row: "Denholme", column: "Position", text: "3"}
  - set_cell: {row: "Denholme", column: "Won", text: "8"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "3"}
  - set_cell: {row: "Denholme", column: "For", text: "23"}
  - set_cell: {row: "Denholme", column: "Against", text: "25"}
  - set_cell: {row: "Denholme", column: "Points", text: "27"}
  - set_cell: {row: "Eastgate", column: "Won", text: "10"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "For", text: "30"}
  - set_cell: {row: "Eastgate", column: "Points", text: "36"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "3"}
  - set_cell: {row: "Ferryside", column: "Lost", text: "8"}
  - set_cell: {row: "Ferryside", column: "Against", text: "34"}
  - set_cell: {row: "Ferryside", column: "Points", text: "24"}
  - set_cell: {row: "Glassworks", column: "Position", text: "9"}
  - set_cell: {row: "Glassworks", column: "Against", text: "28"}
  - set_cell: {row: "Hartop", column: "Position", text: "2"}
  - set_cell: {row: "Hartop", column: "Won", text: "8"}
  - set_cell: {row: "Hartop", column: "Lost", text: "5"}
  - set_cell: {row: "Hartop", column: "For", text: "22"}
  - set_cell: {row: "Hartop", column: "Against", text: "22"}
  - set_cell: {row: "Hartop", column: "Points", text: "29"}
  - set_cell: {row: "Ivybank", column: "Position", text: "7"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "5"}
  - set_cell: {row: "Ivybank", column: "Lost", text: "7"}
  - set_cell: {row: "Ivybank", column: "For", text: "25"}
  - set_cell: {row: "Ivybank", column: "Against", text: "29"}
  - set_cell: {row: "Ivybank", column: "Points", text: "23"}
  - set_cell: {row: "Kelding", column: "Position", text: "5"}
  - set_cell: {row: "Kelding", column: "Won", text: "7"}
  - set_cell: {row: "Kelding", column: "Drawn", text: "3"}
  - set_cell: {row: "Kelding", column: "For", text: "24"}
  - set_cell: {row: "Kelding", column: "Against", text: "25"}
  - set_cell: {row: "Kelding", column: "Points", text: "24"}
  - set_cell: {row: "M5", column: "Gate", text: "247"}
  - set_cell: {row: "M7", column: "Score", text: "2–1"}
  - set_cell: {row: "M17", column: "Score", text: "1–3"}
  - set_cell: {row: "M40", column: "Score", text: "0–2"}
  - set_cell: {row: "M59", column: "Score", text: "2–3"}
  - set_cell: {row: "M82", column: "Score", text: "0–2"}
  - set_cell: {row: "M83", column: "Score", text: "2–2"}
allowed:
  - replace: {find: "above", with: "under", paragraph: "A visit is counted"}

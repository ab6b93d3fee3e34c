# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-30-c
family: consequences
document: builtin/planted/year-book-30.docx
request: >-
  Last call for corrections closed at noon, and this is what we have. Each has to go into the
  tables, and then every total, date, ranking, comparison and remark that rests on it has to follow.

  For the orchestra’s tour notes: The Tchaikovsky now takes 44 minutes. The Debussy now takes 21
  minutes. Bergen is a day later. The Beethoven now takes 13 minutes. Oslo is a day earlier. The fee
  in Bremen is €32,000. The Grieg now takes 33 minutes. The true figure for tickets sold in Ghent is
  990. The true figure for tickets sold in Oslo is 970. The Bruch now takes 29 minutes. The true
  figure for tickets sold in Bergen is 1,230. The Dvořák now takes 44 minutes. The Rusk now takes 11
  minutes. The journey to Tampere is 150 km. Aarhus starts at 19:30. The journey to Stockholm is 820
  km. Odense starts at 19:00. The journey to Lübeck is 200 km. No concert moves unless it is listed.

  For the museums’ review: The Tram Depot had 28 complaints. This year’s visits to the Print Gallery
  were undercounted by 10,200. Wages at the Old Schoolroom were overstated by £7,000. Upkeep at the
  Tram Depot came to £289,000. This year’s visits to the Wool Hall were overcounted by 2,700. Grants
  to the Castle Keep were £220,000. The Tram Depot has 134 volunteers. The Roman Baths opened on 337
  days. The Wool Hall has 16 volunteers. Ticket income at the Roman Baths was understated by
  £80,000. Wages at the Wool Hall were overstated by £13,000. Wages at the Roman Baths were
  overstated by £60,000. Ticket income at the Tram Depot was understated by £36,000. Salt and Silver
  was seen by 50,800 people. Ticket income at the Corn Mill was understated by £18,000. Of the
  survey replies at the Wool Hall, 186 were satisfied. The shop at the Lifeboat House took £12,000
  less than was reported. The Print Gallery opened on 315 days.

  For the lifeboat report: S25 was a day later than is shown. On S37 Dee Hext went in place of Jo
  Keast, so the crew should read A B C D E H. S34 was a day later than is shown. S46 returned at
  19:37. S12 returned at 20:33. S10 was at Carn Cove. On S31 Ida Sleep went in place of Hal Odgers,
  so the crew should read B A D I. The wind for S4 was force 3. S17 returned at 15:53. S48 was a day
  later than is shown. S29 was at Gull Rock. The wind for S19 was force 4. On S43 Jo Keast went in
  place of Carl Roe, so the crew should read A B E F H J. On S24 Ida Sleep went in place of Hal
  Odgers, so the crew should read B C D E F I. The wind for S41 was force 2. The wind for S28 was
  force 4. On S14 Jo Keast went in place of Hal Odgers, so the crew should read F E J. On S36 Jo
  Keast went in place of Eli Moyle, so the crew should read A B C H J. S5 was at Gull Rock. On S33
  Ben Jago went in place of Carl Roe, so the crew should read E B H I. The wind for S39 was force 4.
  The wind for S20 was force 4. A service that changes its day keeps its times.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Tracked changes, please, and no rewriting:
  only what has become wrong should change. The changes and comments that are already there stay as
  they are.
tracking: required
edits:
  - replace: {find: "379,000", with: "386,500"}
  - replace: {find: "517,400", with: "524,900", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "On four", with: "On six", paragraph: "We give fourteen concerts"}
  - replace: {find: "Four", with: "Three", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,860", with: "3,965"}
  - replace: {find: "277", with: "284", paragraph: "We carry eleven works,"}
  - replace: {find: "is eleven", with: "is ten", paragraph: "We carry eleven works,"}
  - replace: {find: "Aarhus", with: "Utrecht", paragraph: "The longest programme is"}
  - replace: {find: "Four", with: "Eleven", paragraph: "The longest programme is"}
  - replace: {find: "150", with: "30", paragraph: "We open at 8.00"}
  - replace: {find: "9.42", with: "9.44"}
  - replace: {find: "4.37", with: "4.43"}
  - replace: {find: "1,350", with: "1,365"}
  - replace: {find: "eleven", with: "three", paragraph: "By the time that"}
  - replace: {find: "sixty", with: "ninety", paragraph: "We cross to Sweden"}
  - replace: {find: "three", with: "five", paragraph: "We cross to Sweden"}
  - replace: {find: "21 March", with: "22 March", paragraph: "The railway over the"}
  - replace: {find: "9.15", with: "9.17"}
  - replace: {find: "8.10", with: "8.12"}
  - replace: {find: "438,000", with: "441,000"}
  - replace: {find: "six", with: "seven", paragraph: "The fees come to"}
  - replace: {find: "3,394", with: "3,441"}
  - replace: {find: "16,180", with: "15,900"}
  - replace: {find: "or 80", with: "or 79"}
  - replace: {find: "four", with: "five", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Ghent", column: "Sold", text: "990"}
  - set_cell: {row: "Bremen", column: "Fee", text: "32"}
  - set_cell: {row: "Lübeck", column: "Km to get there", text: "200"}
  - set_cell: {row: "Odense", column: "Start", text: "19:00"}
  - set_cell: {row: "Aarhus", column: "Start", text: "19:30"}
  - replace: {find: "18 March 2027", with: "17 March 2027"}
  - set_cell: {row: "Oslo", column: "Sold", text: "970"}
  - replace: {find: "21 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Bergen", column: "Sold", text: "1,230"}
  - set_cell: {row: "Stockholm", column: "Km to get there", text: "820"}
  - set_cell: {row: "Tampere", column: "Km to get there", text: "150"}
  - set_cell: {row: "Egmont Overture", column: "Minutes", text: "13"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "33"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "29"}
  - set_cell: {row: "New World Symphony", column: "Minutes", text: "44"}
  - set_cell: {row: "Pathétique Symphony", column: "Minutes", text: "44"}
  - set_cell: {row: "La Mer", column: "Minutes", text: "21"}
  - set_cell: {row: "Tide Tables", column: "Minutes", text: "11"}
  - replace: {find: "624,000", with: "852,000"}
  - replace: {find: "4.9", with: "5.0", paragraph: "We remain a small"}
  - replace: {find: "531", with: "538"}
  - replace: {find: "3.7", with: "5.2"}
  - replace: {find: "18,300", with: "25,800", paragraph: "A visit is counted"}
  - replace: {find: "64", with: "65", paragraph: "A visit is counted"}
  - replace: {find: "23", with: "24", paragraph: "Entry is free at"}
  - replace: {find: "3.4", with: "4.1"}
  - replace: {find: "27", with: "26", paragraph: "Children made 27% of"}
  - replace: {find: "Tram Depot", with: "Print Gallery", paragraph: "Because the museums keep"}
  - replace: {find: "39", with: "38", paragraph: "The Keep had a"}
  - replace: {find: "277,000", with: "287,000"}
  - replace: {find: "34", with: "32", paragraph: "Each visit brought in"}
  - replace: {find: "2,000", with: "20,000"}
  - replace: {find: "72", with: "65", paragraph: "With two exhibitions and"}
  - replace: {find: "3.20", with: "2.89"}
  - replace: {find: "126", with: "120", paragraph: "No visit costs us"}
  - replace: {find: "41", with: "44", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "less", with: "more", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "64,000", with: "204,000"}
  - replace: {find: "14,000", with: "21,000", paragraph: "Pupils do not carry"}
  - replace: {find: "busier", with: "quieter", paragraph: "Car 41 ran under"}
  - replace: {find: "8.00", with: "8.56", paragraph: "Car 41 ran under"}
  - replace: {find: "29", with: "30", paragraph: "None of this could"}
  - replace: {find: "114,000", with: "166,000"}
  - replace: {find: "93", with: "84", paragraph: "The Hall is the"}
  - replace: {find: "3,100", with: "5,800", paragraph: "The Hall is the"}
  - replace: {find: "13.22", with: "14.14"}
  - replace: {find: "29,000", with: "16,000"}
  - replace: {find: "fewer", with: "more", paragraph: "There are things to"}
  - replace: {find: "169,300", with: "173,800"}
  - replace: {find: "5.59", with: "5.72"}
  - replace: {find: "4.96", with: "4.87"}
  - replace: {find: "47", with: "48", paragraph: "The museums had an"}
  - replace: {find: "82", with: "86", paragraph: "The museums had an"}
  - replace: {find: "three", with: "four", paragraph: "Seven museums covered their"}
  - replace: {find: "Tram Depot", with: "Roman Baths", paragraph: "Seven museums covered their"}
  - replace: {find: "68,000", with: "296,000"}
  - replace: {find: "34,300", with: "33,400", paragraph: "Wages are 62% of"}
  - replace: {find: "Wool Hall", with: "Tram Depot", paragraph: "Wages are 62% of"}
  - replace: {find: "129", with: "128"}
  - replace: {find: "9.59", with: "9.27"}
  - replace: {find: "six", with: "five", paragraph: "The average visit costs"}
  - replace: {find: "2.76", with: "2.70"}
  - replace: {find: "Print Gallery", with: "Castle Keep", paragraph: "The average visit costs"}
  - replace: {find: "2.95", with: "2.92"}
  - replace: {find: "105", with: "107", paragraph: "We had 4,920 replies"}
  - replace: {find: "eighteen", with: "fifteen", paragraph: "We had 4,920 replies"}
  - replace: {find: "170", with: "179", paragraph: "There were 170 written"}
  - replace: {find: "62", with: "59", paragraph: "There were 170 written"}
  - replace: {find: "25,900", with: "26,200"}
  - set_cell: {row: "Print Gallery", column: "Visits 2025–26", text: "102,900"}
  - set_cell: {row: "Print Gallery", column: "Days open", text: "315"}
  - set_cell: {row: "Roman Baths", column: "Days open", text: "337"}
  - set_cell: {row: "Wool Hall", column: "Visits 2025–26", text: "24,900"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "524,900"}
  - set_cell: {row: "Castle Keep", column: "Grants", text: "220"}
  - set_cell: {row: "Corn Mill", column: "Tickets", text: "200"}
  - set_cell: {row: "Lifeboat House", column: "Shop", text: "105"}
  - set_cell: {row: "Old Schoolroom", column: "Wages", text: "102"}
  - set_cell: {row: "Roman Baths", column: "Tickets", text: "766"}
  - set_cell: {row: "Roman Baths", column: "Wages", text: "514"}
  - set_cell: {row: "Tram Depot", column: "Tickets", text: "552"}
  - set_cell: {row: "Tram Depot", column: "Upkeep", text: "289"}
  - set_cell: {row: "Wool Hall", column: "Wages", text: "213"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,767"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,417"}
  - set_cell: {row: "All museums", column: "Grants", text: "1,535"}
  - set_cell: {row: "All museums", column: "Wages", text: "3,006"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,861"}
  - set_cell: {row: "Tram Depot", column: "Volunteers", text: "134"}
  - set_cell: {row: "Wool Hall", column: "Volunteers", text: "16"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "448"}
  - set_cell: {row: "Tram Depot", column: "Complaints", text: "28"}
  - set_cell: {row: "Wool Hall", column: "Satisfied", text: "186"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,353"}
  - set_cell: {row: "All museums", column: "Complaints", text: "179"}
  - set_cell: {row: "Salt and Silver", column: "Attendance", text: "50,800"}
  - replace: {find: "75", with: "77", paragraph: "We launched forty-eight times"}
  - replace: {find: "66", with: "65", paragraph: "We launched forty-eight times"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Eleven"}
  - replace: {find: "Saturday.", with: "Sunday.", paragraph: "On leaving the harbour"}
  - replace: {find: "south", with: "north", paragraph: "The young man who"}
  - replace: {find: "fourth", with: "fifth", paragraph: "The yacht that lost"}
  - replace: {find: "Sker Point", with: "Gull Rock", paragraph: "The climber who fell"}
  - replace: {find: "four days", with: "three days", paragraph: "From the beginning of"}
  - replace: {find: "Carl Roe", with: "Dee Hext", paragraph: "Nobody answered more calls"}
  - replace: {find: "Seven", with: "Six", paragraph: "Nobody answered more calls"}
  - replace: {find: "forty-three", with: "forty-four"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "six", with: "five", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "63", paragraph: "Our mechanic missed five"}
  - replace: {find: "three", with: "two", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight times", with: "nine times", paragraph: "Our mechanic missed five"}
  - replace: {find: "294", with: "298"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "seventeen", with: "nineteen", paragraph: "Our two probationers have"}
  - replace: {find: "twelve", with: "thirteen", paragraph: "Our two probationers have"}
  - set_cell: {row: "S4", column: "Wind", text: "3"}
  - set_cell: {row: "S5", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S10", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S12", column: "Returned", text: "20:33"}
  - set_cell: {row: "S14", column: "Crew", text: "F E J"}
  - set_cell: {row: "S17", column: "Returned", text: "15:53"}
  - set_cell: {row: "S19", column: "Wind", text: "4"}
  - set_cell: {row: "S20", column: "Wind", text: "4"}
  - set_cell: {row: "S24", column: "Crew", text: "B C D E F I"}
  - set_cell: {row: "S25", column: "Date", text: "18 August"}
  - set_cell: {row: "S28", column: "Wind", text: "4"}
  - set_cell: {row: "S29", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S31", column: "Crew", text: "B A D I"}
  - set_cell: {row: "S33", column: "Crew", text: "E B H I"}
  - set_cell: {row: "S34", column: "Date", text: "14 October"}
  - set_cell: {row: "S36", column: "Crew", text: "A B C H J"}
  - set_cell: {row: "S37", column: "Crew", text: "A B C D E H"}
  - set_cell: {row: "S39", column: "Wind", text: "4"}
  - set_cell: {row: "S41", column: "Wind", text: "2"}
  - set_cell: {row: "S43", column: "Crew", text: "A B E F H J"}
  - set_cell: {row: "S46", column: "Returned", text: "19:37"}
  - set_cell: {row: "S48", column: "Date", text: "28 December"}
allowed:
  - replace: {find: "61,000", with: "61,400"}
  - replace: {find: "busier", with: "less busy", paragraph: "Car 41 ran under"}

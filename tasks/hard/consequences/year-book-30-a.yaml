# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-30-a
family: consequences
document: builtin/planted/year-book-30.docx
request: >-
  Last call for corrections closed at noon, and this is what we have. Each has to go into the
  tables, and then every total, date, ranking, comparison and remark that rests on it has to follow.

  For the orchestra’s tour notes: The Grieg now takes 33 minutes. The Bruch now takes 29 minutes.
  The journey to Ghent is 365 km. The true figure for tickets sold in Lübeck is 1,000. Aarhus starts
  at 18:30. The Sibelius now takes 10 minutes. The fee in Utrecht is €36,000. The hotel in Utrecht
  will charge €112. The journey to Gothenburg is 265 km. The Brahms now takes 39 minutes. The
  journey to Helsinki is 165 km. The fee in Bergen is €44,000. The true figure for tickets sold in
  Ghent is 960. The fee in Lübeck is €24,000. The hotel in Bremen will charge €94. The true figure
  for tickets sold in Turku is 700. Bergen is a day later. The hotel in Odense will charge €142. No
  concert moves unless it is listed.

  For the museums’ review: The Wool Hall had 16 complaints. The Wool Hall has 16 volunteers. The
  Tram Depot has catalogued 5,100 objects. Fleece was seen by 4,900 people. Ticket income at the
  Roman Baths was overstated by £57,000. The Tram Depot has 133 volunteers. Children made 25,000 of
  the visits to the Tram Depot. The Roman Baths had 30 complaints. Of the survey replies at the
  Print Gallery, 742 were satisfied. Grants to the Roman Baths were £127,000. Volunteers at the
  Roman Baths gave 200 hours more than we thought. The Print Gallery opened on 321 days. The Old
  Schoolroom opened on 175 days. The Tram Depot opened on 209 days. This year’s visits to the Wool
  Hall were overcounted by 3,100. The Corn Mill has 54 volunteers. Last Car Home was seen by 32,000
  people. The Castle Keep had 75 complaints.

  For the lifeboat report: S29 was a day later than is shown. S34 was a day later than is shown. S24
  was at Black Head. The wind for S36 was force 6. S9 was at Gull Rock. The wind for S17 was force
  3. S13 was at Long Sands. S47 returned at 14:10. The wind for S20 was force 6. S5 was a day
  earlier than is shown. The wind for S8 was force 4. On S41 Gus Pengelly went in place of Hal
  Odgers, so the crew should read D F G. On S21 Hal Odgers went in place of Fay Uren, so the crew
  should read A D E H I. S11 was at Sker Point. On S6 Hal Odgers went in place of Carl Roe, so the
  crew should read G A F H J. S12 returned at 18:13. S18 returned at 16:06. S3 was a day earlier
  than is shown. S40 returned at 08:07. S39 was a day earlier than is shown. S7 was a day earlier
  than is shown. The wind for S2 was force 3. A service that changes its day keeps its times.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Tracked changes, please, and no rewriting:
  only what has become wrong should change. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "379,000", with: "374,800"}
  - replace: {find: "517,400", with: "514,300", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "On four", with: "On five", paragraph: "We give fourteen concerts"}
  - replace: {find: "Four", with: "Three", paragraph: "We give fourteen concerts"}
  - replace: {find: "277", with: "285", paragraph: "We carry eleven works,"}
  - replace: {find: "Aarhus", with: "Utrecht", paragraph: "The longest programme is"}
  - replace: {find: "Stockholm", with: "Gothenburg", paragraph: "The longest programme is"}
  - replace: {find: "Four", with: "Nine", paragraph: "The longest programme is"}
  - replace: {find: "150", with: "60", paragraph: "We open at 8.00"}
  - replace: {find: "53,000", with: "58,000"}
  - replace: {find: "17,136", with: "15,792"}
  - replace: {find: "4.37", with: "4.41"}
  - replace: {find: "760", with: "900", paragraph: "The first German date"}
  - replace: {find: "1,350", with: "1,385"}
  - replace: {find: "eleven", with: "seven", paragraph: "By the time that"}
  - replace: {find: "sixty", with: "thirty", paragraph: "We cross to Sweden"}
  - replace: {find: "three", with: "four", paragraph: "We cross to Sweden"}
  - replace: {find: "21 March", with: "22 March", paragraph: "The railway over the"}
  - replace: {find: "9.15", with: "9.19"}
  - replace: {find: "18", with: "19", paragraph: "The railway over the"}
  - replace: {find: "64", with: "70", paragraph: "The boat docks in"}
  - replace: {find: "8.10", with: "8.12"}
  - replace: {find: "3,380", with: "3,440"}
  - replace: {find: "438,000", with: "443,000"}
  - replace: {find: "3,394", with: "3,391"}
  - replace: {find: "16,180", with: "16,190"}
  - replace: {find: "Five", with: "Six", paragraph: "So far 16,180 tickets"}
  - replace: {find: "four", with: "three", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Ghent", column: "Sold", text: "960"}
  - set_cell: {row: "Ghent", column: "Km to get there", text: "365"}
  - set_cell: {row: "Utrecht", column: "Fee", text: "36"}
  - set_cell: {row: "Utrecht", column: "Hotel", text: "112"}
  - set_cell: {row: "Bremen", column: "Hotel", text: "94"}
  - set_cell: {row: "Lübeck", column: "Sold", text: "1,000"}
  - set_cell: {row: "Lübeck", column: "Fee", text: "24"}
  - set_cell: {row: "Odense", column: "Hotel", text: "142"}
  - set_cell: {row: "Aarhus", column: "Start", text: "18:30"}
  - set_cell: {row: "Gothenburg", column: "Km to get there", text: "265"}
  - replace: {find: "21 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Bergen", column: "Fee", text: "44"}
  - set_cell: {row: "Turku", column: "Sold", text: "700"}
  - set_cell: {row: "Helsinki", column: "Km to get there", text: "165"}
  - set_cell: {row: "Finlandia", column: "Minutes", text: "10"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "33"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "29"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "39"}
  - replace: {find: "624,000", with: "574,000"}
  - replace: {find: "531", with: "533"}
  - replace: {find: "3.7", with: "3.0"}
  - replace: {find: "18,300", with: "15,200", paragraph: "A visit is counted"}
  - replace: {find: "above", with: "below", paragraph: "A visit is counted"}
  - replace: {find: "3.4", with: "3.8"}
  - replace: {find: "190", with: "183", paragraph: "Because the museums keep"}
  - replace: {find: "39", with: "40", paragraph: "The Keep had a"}
  - replace: {find: "34", with: "43", paragraph: "Each visit brought in"}
  - replace: {find: "179", with: "193", paragraph: "Those who answered the"}
  - replace: {find: "for eight", with: "for three", paragraph: "Our smallest building but"}
  - replace: {find: "64,000", with: "14,000"}
  - replace: {find: "5.3", with: "3.4"}
  - replace: {find: "forty-four", with: "thirty-seven", paragraph: "Slates, inkwells and a"}
  - replace: {find: "316", with: "309"}
  - replace: {find: "29", with: "30", paragraph: "None of this could"}
  - replace: {find: "93", with: "82", paragraph: "The Hall is the"}
  - replace: {find: "3,100", with: "6,200", paragraph: "The Hall is the"}
  - replace: {find: "13.22", with: "14.90"}
  - replace: {find: "fewer", with: "more", paragraph: "There are things to"}
  - replace: {find: "169,300", with: "171,600"}
  - replace: {find: "Winter Light", with: "Last Car Home", paragraph: "The best attended was"}
  - replace: {find: "3.1", with: "3.3"}
  - replace: {find: "46", with: "50", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.59", with: "5.54"}
  - replace: {find: "82", with: "81", paragraph: "The museums had an"}
  - replace: {find: "68,000", with: "18,000"}
  - replace: {find: "9.59", with: "9.65"}
  - replace: {find: "2.76", with: "2.78"}
  - replace: {find: "2.95", with: "2.98"}
  - replace: {find: "68,840", with: "69,140"}
  - replace: {find: "170", with: "174", paragraph: "There were 170 written"}
  - replace: {find: "62", with: "60", paragraph: "There were 170 written"}
  - replace: {find: "25,900", with: "25,700"}
  - replace: {find: "four", with: "three", paragraph: "The board has set"}
  - set_cell: {row: "Old Schoolroom", column: "Days open", text: "175"}
  - set_cell: {row: "Print Gallery", column: "Days open", text: "321"}
  - set_cell: {row: "Tram Depot", column: "Visits by children", text: "25,000"}
  - set_cell: {row: "Tram Depot", column: "Days open", text: "209"}
  - set_cell: {row: "Wool Hall", column: "Visits 2025–26", text: "24,500"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "514,300"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,500"}
  - set_cell: {row: "Roman Baths", column: "Tickets", text: "629"}
  - set_cell: {row: "Roman Baths", column: "Grants", text: "127"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,576"}
  - set_cell: {row: "All museums", column: "Grants", text: "1,532"}
  - set_cell: {row: "Corn Mill", column: "Volunteers", text: "54"}
  - set_cell: {row: "Roman Baths", column: "Volunteer hours", text: "4,900"}
  - set_cell: {row: "Tram Depot", column: "Volunteers", text: "133"}
  - set_cell: {row: "Wool Hall", column: "Volunteers", text: "16"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "443"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "70,200"}
  - set_cell: {row: "Castle Keep", column: "Complaints", text: "75"}
  - set_cell: {row: "Print Gallery", column: "Satisfied", text: "742"}
  - set_cell: {row: "Roman Baths", column: "Complaints", text: "30"}
  - set_cell: {row: "Wool Hall", column: "Complaints", text: "16"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,322"}
  - set_cell: {row: "All museums", column: "Complaints", text: "174"}
  - set_cell: {row: "Tram Depot", column: "Catalogued", text: "5,100"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "101,860"}
  - set_cell: {row: "Last Car Home", column: "Attendance", text: "32,000"}
  - set_cell: {row: "Fleece", column: "Attendance", text: "4,900"}
  - replace: {find: "75", with: "72", paragraph: "We launched forty-eight times"}
  - replace: {find: "66", with: "65", paragraph: "We launched forty-eight times"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Eleven"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "Taking a man off"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "The nearest thing to"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "The nearest thing to"}
  - replace: {find: "eleven", with: "two", paragraph: "The yacht that lost"}
  - replace: {find: "fourth", with: "third", paragraph: "The yacht that lost"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "55", paragraph: "Our mechanic missed five"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - set_cell: {row: "S2", column: "Wind", text: "3"}
  - set_cell: {row: "S3", column: "Date", text: "27 January"}
  - set_cell: {row: "S5", column: "Date", text: "21 February"}
  - set_cell: {row: "S6", column: "Crew", text: "G A F H J"}
  - set_cell: {row: "S7", column: "Date", text: "23 March"}
  - set_cell: {row: "S8", column: "Wind", text: "4"}
  - set_cell: {row: "S9", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S11", column: "Place", text: "Sker Point"}
  - set_cell: {row: "S12", column: "Returned", text: "18:13"}
  - set_cell: {row: "S13", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S17", column: "Wind", text: "3"}
  - set_cell: {row: "S18", column: "Returned", text: "16:06"}
  - set_cell: {row: "S20", column: "Wind", text: "6"}
  - set_cell: {row: "S21", column: "Crew", text: "A D E H I"}
  - set_cell: {row: "S24", column: "Place", text: "Black Head"}
  - set_cell: {row: "S29", column: "Date", text: "13 September"}
  - set_cell: {row: "S34", column: "Date", text: "14 October"}
  - set_cell: {row: "S36", column: "Wind", text: "6"}
  - set_cell: {row: "S39", column: "Date", text: "10 November"}
  - set_cell: {row: "S40", column: "Returned", text: "08:07"}
  - set_cell: {row: "S41", column: "Crew", text: "D F G"}
  - set_cell: {row: "S47", column: "Returned", text: "14:10"}
allowed:
  - replace: {find: "61,000", with: "61,280"}
  - replace: {find: "above", with: "under", paragraph: "A visit is counted"}

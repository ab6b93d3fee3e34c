# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-30-b
family: consequences
document: builtin/planted/year-book-30.docx
request: >-
  These corrections came in after the year book was set. Please put each into the tables of its
  piece, and bring everything that depends on it into line, whether it is said in figures or in
  words.

  For the orchestra’s tour notes: The journey to Stockholm is 620 km. The Bruch now takes 28
  minutes. The hotel in Helsinki will charge €170. Odense is a day earlier. Lübeck starts at 15:30.
  The hotel in Ghent will charge €101. The Brahms now takes 44 minutes. The Debussy now takes 21
  minutes. The fee in Lübeck is €22,000. Utrecht starts at 20:30. The Tchaikovsky now takes 43
  minutes. Turku is a day earlier. The Beethoven now takes 13 minutes. The fee in Stockholm is
  €52,000. The fee in Aarhus is €23,000. The true figure for tickets sold in Stockholm is 1,700.
  Bremen starts at 19:30. The Sibelius now takes 10 minutes. No concert moves unless it is listed.

  For the museums’ review: Children made 12,200 of the visits to the Lifeboat House. This year’s
  visits to the Wool Hall were undercounted by 2,900. The shop at the Lifeboat House took £14,000
  less than was reported. Of the survey replies at the Castle Keep, 1028 were satisfied. Volunteers
  at the Wool Hall gave 100 hours fewer than we thought. Wages at the Roman Baths were overstated by
  £62,000. Upkeep at the Print Gallery came to £314,000. Last Car Home was seen by 25,600 people. Of
  the survey replies at the Wool Hall, 185 were satisfied. The Wool Hall has 19 volunteers. Upkeep
  at the Castle Keep came to £456,000. Fleece was seen by 5,500 people. This year’s visits to the
  Old Schoolroom were overcounted by 1,700. This year’s visits to the Corn Mill were undercounted by
  3,400. Last year’s visits to the Corn Mill should be 36,100. Grants to the Tram Depot were
  £57,000. The Roman Baths used 285 MWh this year. This year’s visits to the Roman Baths were
  overcounted by 8,000.

  For the lifeboat report: On S41 Eli Moyle went in place of Fay Uren, so the crew should read D E
  H. S33 was a day later than is shown. On S28 Hal Odgers went in place of Ida Sleep, so the crew
  should read F D E H. On S31 Fay Uren went in place of Hal Odgers, so the crew should read B A D F.
  S14 was at Gull Rock. On S1 Dee Hext went in place of Ida Sleep, so the crew should read B A D F G
  J. S6 was at Gull Rock. S10 returned at 09:59. S44 was at Carn Cove. S25 was at Gull Rock. S12 was
  a day later than is shown. The wind for S19 was force 4. S36 returned at 06:16. S45 was a day
  later than is shown. S3 was at Carn Cove. S21 was at Black Head. S34 was at Black Head. S26
  returned at 18:30. S8 returned at 13:31. S40 returned at 11:13. S2 was at Gull Rock. The wind for
  S22 was force 1. A service that changes its day keeps its times.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Tracked changes, please, and no rewriting:
  only what has become wrong should change. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "379,000", with: "374,700"}
  - replace: {find: "517,400", with: "514,000", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "On four", with: "On three", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,860", with: "3,760"}
  - replace: {find: "277", with: "283", paragraph: "We carry eleven works,"}
  - replace: {find: "is eleven", with: "is eight", paragraph: "We carry eleven works,"}
  - replace: {find: "Aarhus", with: "Turku", paragraph: "The longest programme is"}
  - replace: {find: "Four", with: "Ten", paragraph: "The longest programme is"}
  - replace: {find: "3.00", with: "3.30", paragraph: "The first German date"}
  - replace: {find: "4.37", with: "5.10"}
  - replace: {find: "eleven", with: "three", paragraph: "By the time that"}
  - replace: {find: "9.15", with: "9.12"}
  - replace: {find: "1,590", with: "1,700", paragraph: "Our one flight takes"}
  - replace: {find: "26 March", with: "25 March", paragraph: "The boat docks in"}
  - replace: {find: "8.10", with: "8.12"}
  - replace: {find: "438,000", with: "439,000"}
  - replace: {find: "3,394", with: "3,403"}
  - replace: {find: "16,180", with: "16,290"}
  - replace: {find: "or 80", with: "or 81"}
  - replace: {find: "Five", with: "Six", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Ghent", column: "Hotel", text: "101"}
  - set_cell: {row: "Utrecht", column: "Start", text: "20:30"}
  - set_cell: {row: "Bremen", column: "Start", text: "19:30"}
  - set_cell: {row: "Lübeck", column: "Start", text: "15:30"}
  - set_cell: {row: "Lübeck", column: "Fee", text: "22"}
  - replace: {find: "12 March 2027", with: "11 March 2027"}
  - set_cell: {row: "Aarhus", column: "Fee", text: "23"}
  - set_cell: {row: "Stockholm", column: "Sold", text: "1,700"}
  - set_cell: {row: "Stockholm", column: "Fee", text: "52"}
  - set_cell: {row: "Stockholm", column: "Km to get there", text: "620"}
  - replace: {find: "26 March 2027", with: "25 March 2027"}
  - set_cell: {row: "Helsinki", column: "Hotel", text: "170"}
  - set_cell: {row: "Egmont Overture", column: "Minutes", text: "13"}
  - set_cell: {row: "Finlandia", column: "Minutes", text: "10"}
  - set_cell: {row: "Violin Concerto", column: "Minutes", text: "28"}
  - set_cell: {row: "Pathétique Symphony", column: "Minutes", text: "43"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "44"}
  - set_cell: {row: "La Mer", column: "Minutes", text: "21"}
  - replace: {find: "five", with: "six", paragraph: "I have now written"}
  - replace: {find: "624,000", with: "699,000"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Trustees are often asked"}
  - replace: {find: "531", with: "533"}
  - replace: {find: "3.7", with: "3.6"}
  - replace: {find: "18,300", with: "17,700", paragraph: "A visit is counted"}
  - replace: {find: "above", with: "below", paragraph: "A visit is counted"}
  - replace: {find: "64", with: "62", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "186,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "23", with: "24", paragraph: "Entry is free at"}
  - replace: {find: "3.4", with: "3.0"}
  - replace: {find: "four", with: "three", paragraph: "Children made 27% of"}
  - replace: {find: "Wool Hall", with: "Old Schoolroom", paragraph: "Because the museums keep"}
  - replace: {find: "277,000", with: "333,000"}
  - replace: {find: "fifth", with: "sixth", paragraph: "Each visit brought in"}
  - replace: {find: "fell", with: "rose", paragraph: "The wheel turned on"}
  - replace: {find: "6", with: "10", paragraph: "The wheel turned on"}
  - replace: {find: "75", with: "73", paragraph: "Having no ticket income,"}
  - replace: {find: "126", with: "119", paragraph: "No visit costs us"}
  - replace: {find: "6.1", with: "14.6"}
  - replace: {find: "39", with: "43", paragraph: "It was a difficult"}
  - replace: {find: "17", with: "34", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "41", with: "44", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "less", with: "more", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "64,000", with: "126,000"}
  - replace: {find: "5.3", with: "5.9"}
  - replace: {find: "63", with: "69", paragraph: "Slates, inkwells and a"}
  - replace: {find: "more", with: "fewer", paragraph: "Slates, inkwells and a"}
  - replace: {find: "13", with: "2", paragraph: "Slates, inkwells and a"}
  - replace: {find: "faster", with: "slower"}
  - replace: {find: "1.20", with: "1.33"}
  - replace: {find: "29", with: "28", paragraph: "None of this could"}
  - replace: {find: "114,000", with: "111,000"}
  - replace: {find: "93", with: "102", paragraph: "The Hall is the"}
  - replace: {find: "3,100", with: "200", paragraph: "The Hall is the"}
  - replace: {find: "13.22", with: "11.97"}
  - replace: {find: "169,300", with: "165,800"}
  - replace: {find: "Fleece", with: "Curse Tablets", paragraph: "The best attended was"}
  - replace: {find: "3.1", with: "3.0"}
  - replace: {find: "46", with: "40", paragraph: "The Gallery’s summer show"}
  - replace: {find: "5.59", with: "5.57"}
  - replace: {find: "4.96", with: "4.87"}
  - replace: {find: "82", with: "83", paragraph: "The museums had an"}
  - replace: {find: "three", with: "four", paragraph: "Seven museums covered their"}
  - replace: {find: "Tram Depot", with: "Roman Baths", paragraph: "Seven museums covered their"}
  - replace: {find: "68,000", with: "143,000"}
  - replace: {find: "34,300", with: "33,600", paragraph: "Wages are 62% of"}
  - replace: {find: "129", with: "127"}
  - replace: {find: "9.59", with: "9.48"}
  - replace: {find: "six", with: "seven", paragraph: "The average visit costs"}
  - replace: {find: "2.76", with: "2.75"}
  - replace: {find: "2.95", with: "2.96"}
  - replace: {find: "3.6", with: "2.6"}
  - replace: {find: "kept", with: "broken", paragraph: "Our use of energy"}
  - replace: {find: "105", with: "104", paragraph: "We had 4,920 replies"}
  - replace: {find: "88", with: "87", paragraph: "We had 4,920 replies"}
  - replace: {find: "eighteen", with: "sixteen", paragraph: "We had 4,920 replies"}
  - replace: {find: "25,900", with: "25,700"}
  - replace: {find: "fifteen", with: "sixteen", paragraph: "The council has warned"}
  - set_cell: {row: "Corn Mill", column: "Visits 2025–26", text: "39,800"}
  - set_cell: {row: "Corn Mill", column: "Visits 2024–25", text: "36,100"}
  - set_cell: {row: "Lifeboat House", column: "Visits by children", text: "12,200"}
  - set_cell: {row: "Old Schoolroom", column: "Visits 2025–26", text: "16,600"}
  - set_cell: {row: "Roman Baths", column: "Visits 2025–26", text: "79,900"}
  - set_cell: {row: "Wool Hall", column: "Visits 2025–26", text: "30,500"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "514,000"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "496,300"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,300"}
  - set_cell: {row: "Castle Keep", column: "Upkeep", text: "456"}
  - set_cell: {row: "Lifeboat House", column: "Shop", text: "103"}
  - set_cell: {row: "Print Gallery", column: "Upkeep", text: "314"}
  - set_cell: {row: "Roman Baths", column: "Wages", text: "512"}
  - set_cell: {row: "Tram Depot", column: "Grants", text: "57"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,415"}
  - set_cell: {row: "All museums", column: "Grants", text: "1,522"}
  - set_cell: {row: "All museums", column: "Wages", text: "3,024"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,847"}
  - set_cell: {row: "Wool Hall", column: "Volunteers", text: "19"}
  - set_cell: {row: "Wool Hall", column: "Volunteer hours", text: "1,800"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "443"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "69,900"}
  - set_cell: {row: "Roman Baths", column: "Energy 2025–26 (MWh)", text: "285"}
  - set_cell: {row: "All museums", column: "Energy 2025–26 (MWh)", text: "1,644"}
  - set_cell: {row: "Castle Keep", column: "Satisfied", text: "1,028"}
  - set_cell: {row: "Wool Hall", column: "Satisfied", text: "185"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,289"}
  - set_cell: {row: "Last Car Home", column: "Attendance", text: "25,600"}
  - set_cell: {row: "Fleece", column: "Attendance", text: "5,500"}
  - replace: {find: "75", with: "76", paragraph: "We launched forty-eight times"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "The busiest month was"}
  - replace: {find: "Carn Cove", with: "Gull Rock", paragraph: "The first to need"}
  - replace: {find: "2", with: "1", paragraph: "The service to the"}
  - replace: {find: "168", with: "211", paragraph: "The upturned hull reported"}
  - replace: {find: "Carl Roe", with: "Dee Hext", paragraph: "Nobody answered more calls"}
  - replace: {find: "58", with: "62", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight of", with: "nine of"}
  - replace: {find: "eight times", with: "nine times", paragraph: "Our mechanic missed five"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "seventeen", with: "fifteen", paragraph: "Our two probationers have"}
  - replace: {find: "eleven", with: "ten", paragraph: "Our two probationers have"}
  - replace: {find: "Thursday", with: "Sunday", paragraph: "Our two probationers have"}
  - replace: {find: "less", with: "more", paragraph: "Our two probationers have"}
  - set_cell: {row: "S1", column: "Crew", text: "B A D F G J"}
  - set_cell: {row: "S2", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S3", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S6", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S8", column: "Returned", text: "13:31"}
  - set_cell: {row: "S10", column: "Returned", text: "09:59"}
  - set_cell: {row: "S12", column: "Date", text: "22 May"}
  - set_cell: {row: "S14", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S19", column: "Wind", text: "4"}
  - set_cell: {row: "S21", column: "Place", text: "Black Head"}
  - set_cell: {row: "S22", column: "Wind", text: "1"}
  - set_cell: {row: "S25", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S26", column: "Returned", text: "18:30"}
  - set_cell: {row: "S28", column: "Crew", text: "F D E H"}
  - set_cell: {row: "S31", column: "Crew", text: "B A D F"}
  - set_cell: {row: "S33", column: "Date", text: "7 October"}
  - set_cell: {row: "S34", column: "Place", text: "Black Head"}
  - set_cell: {row: "S36", column: "Returned", text: "06:16"}
  - set_cell: {row: "S40", column: "Returned", text: "11:13"}
  - set_cell: {row: "S41", column: "Crew", text: "D E H"}
  - set_cell: {row: "S44", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S45", column: "Date", text: "10 December"}
allowed:
  - replace: {find: "61,000", with: "60,880"}
  - replace: {find: "above", with: "under", paragraph: "A visit is counted"}
  - replace: {find: "fell", with: "grew", paragraph: "The wheel turned on"}
  - replace: {find: "fell", with: "increased", paragraph: "The wheel turned on"}
  - replace: {find: "more", with: "less", paragraph: "Slates, inkwells and a"}
  - replace: {find: "faster", with: "less fast"}
  - replace: {find: "faster", with: "less rapid"}
  - replace: {find: "kept", with: "missed", paragraph: "Our use of energy"}
  - replace: {find: "kept", with: "not kept", paragraph: "Our use of energy"}

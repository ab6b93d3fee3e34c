# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-33-c
family: consequences
document: builtin/planted/year-book-33.docx
request: >-
  The contributors have sent in their late corrections to the year book. Would you make them in the
  tables, and carry them through the rest of each piece so that nothing that it says is left untrue?

  For the museums’ review: Volunteers at the Corn Mill gave 500 hours fewer than we thought. Wages
  at the Print Gallery were overstated by £50,000. Ticket income at the Old Schoolroom was
  understated by £7,000. Children made 12,300 of the visits to the Lifeboat House. The Castle Keep
  had 74 complaints. The shop at the Roman Baths took £10,000 more than was reported. Volunteers at
  the Tram Depot gave 2,400 hours fewer than we thought. The shop at the Wool Hall took £5,000 less
  than was reported. The Lifeboat House has catalogued 2,410 objects. Wages at the Lifeboat House
  were understated by £7,000. Last year’s visits to the Corn Mill should be 35,600. The Tram Depot
  had 11 complaints. Ticket income at the Lifeboat House was overstated by £6,000. This year’s
  visits to the Lifeboat House were undercounted by 4,000. The Print Gallery had 30 complaints. Last
  Car Home was seen by 30,900 people. The Old Schoolroom has catalogued 4,000 objects. Grants to the
  Tram Depot were £57,000.

  For the report on the next of kin: Paul Quill was born on 1 January 1955. Martin Sayle was born on
  16 February 1958. Tom Orde was born on 4 December 1931. Ian Dunn died on 8 April 2007. Neil Orde
  was born on 20 August 1963. Ada Fincham was born on 24 November 1896. The estate now comes to
  £410,400 after tax and expenses. Carol Webb was born on 11 July 1949. Nora Bell died on 26
  September 2009. Colin Amory was born on 21 June 1960. Beth Quill was born on 28 August 1989.
  Lizzie Orde was born on 11 September 1899. Stanley Sayle was born on 31 July 1929. Zoe Dunn was
  born on 9 April 1993. Dennis Sayle was born on 11 August 1939. Edith Sayle was born on 19 April
  1930.

  For the adjudicator’s decision: The rate of interest is 6%. “Leaking gutters” is worth £6,000.
  Completion was on 11 July 2025; the date for the final payment is unaffected. “Cracked tiles” is
  worth £2,000. For “Rock in the foundations” I give 13 days. For “Change of facing brick” I give 8
  days. I now allow £27,150 for “Rooflights added”. The agreed damages are £520 a day. For “Storm of
  October” I give 2 days.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Numbers stay in words or in figures as they are now, and to the same precision.
  Where the document has a word for something, use it. Track your changes, and change only the words
  and figures that have become wrong, without recasting any sentence. The changes and comments that
  are already there stay as they are.
tracking: required
edits:
  - replace: {find: "379,000", with: "382,000"}
  - replace: {find: "forty-four", with: "forty-two", paragraph: " We reckon a"}
  - replace: {find: "517,400", with: "521,400", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "199,173", with: "209,779", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "five", with: "six", paragraph: "I have now written"}
  - replace: {find: "624,000", with: "670,000"}
  - replace: {find: "Print Gallery", with: "Lifeboat House", paragraph: "Trustees are often asked"}
  - replace: {find: "3.7", with: "5.2"}
  - replace: {find: "18,300", with: "25,600", paragraph: "A visit is counted"}
  - replace: {find: "64", with: "63", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "198,000"}
  - replace: {find: "34", with: "40", paragraph: "Each visit brought in"}
  - replace: {find: "fell", with: "rose", paragraph: "The wheel turned on"}
  - replace: {find: "6", with: "2", paragraph: "The wheel turned on"}
  - replace: {find: "179", with: "171", paragraph: "Those who answered the"}
  - replace: {find: "75", with: "80", paragraph: "Having no ticket income,"}
  - replace: {find: "197", with: "216", paragraph: "Our smallest building but"}
  - replace: {find: "1,700", with: "5,700", paragraph: "Our smallest building but"}
  - replace: {find: "5.00", with: "4.72"}
  - replace: {find: "126", with: "119", paragraph: "No visit costs us"}
  - replace: {find: "64,000", with: "74,000"}
  - replace: {find: "more", with: "fewer", paragraph: "Slates, inkwells and a"}
  - replace: {find: "14,000", with: "21,000", paragraph: "Pupils do not carry"}
  - replace: {find: "third", with: "fourth", paragraph: "Car 41 ran under"}
  - replace: {find: "34", with: "32", paragraph: "None of this could"}
  - replace: {find: "fifteen", with: "thirteen", paragraph: "None of this could"}
  - replace: {find: "114,000", with: "111,000"}
  - replace: {find: "82", with: "83", paragraph: "The Hall is the"}
  - replace: {find: "29,000", with: "34,000"}
  - replace: {find: "169,300", with: "170,800"}
  - replace: {find: "46", with: "48", paragraph: "The Gallery’s summer show"}
  - replace: {find: "4.96", with: "4.92"}
  - replace: {find: "82", with: "83", paragraph: "The museums had an"}
  - replace: {find: "Tram Depot", with: "Print Gallery", paragraph: "Seven museums covered their"}
  - replace: {find: "68,000", with: "114,000"}
  - replace: {find: "34,300", with: "33,800", paragraph: "Wages are 62% of"}
  - replace: {find: "9.59", with: "9.44"}
  - replace: {find: "six", with: "five", paragraph: "The average visit costs"}
  - replace: {find: "2.76", with: "2.75"}
  - replace: {find: "2.95", with: "2.92"}
  - replace: {find: "60", with: "59", paragraph: "We look after 171,000"}
  - replace: {find: "Four", with: "Three", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "69,340"}
  - replace: {find: "105", with: "106"}
  - replace: {find: "170", with: "187", paragraph: "There were 170 written"}
  - replace: {find: "62", with: "65", paragraph: "There were 170 written"}
  - replace: {find: "25,900", with: "26,100"}
  - set_cell: {row: "Corn Mill", column: "Visits 2024–25", text: "35,600"}
  - set_cell: {row: "Lifeboat House", column: "Visits 2025–26", text: "45,800"}
  - set_cell: {row: "Lifeboat House", column: "Visits by children", text: "12,300"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "521,400"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "495,800"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,400"}
  - set_cell: {row: "Lifeboat House", column: "Tickets", text: "140"}
  - set_cell: {row: "Lifeboat House", column: "Wages", text: "149"}
  - set_cell: {row: "Old Schoolroom", column: "Tickets", text: "71"}
  - set_cell: {row: "Print Gallery", column: "Wages", text: "511"}
  - set_cell: {row: "Roman Baths", column: "Shop", text: "239"}
  - set_cell: {row: "Tram Depot", column: "Grants", text: "57"}
  - set_cell: {row: "Wool Hall", column: "Shop", text: "56"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,634"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,434"}
  - set_cell: {row: "All museums", column: "Grants", text: "1,522"}
  - set_cell: {row: "All museums", column: "Wages", text: "3,043"}
  - set_cell: {row: "Corn Mill", column: "Volunteer hours", text: "9,900"}
  - set_cell: {row: "Tram Depot", column: "Volunteer hours", text: "21,400"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "67,100"}
  - set_cell: {row: "Castle Keep", column: "Complaints", text: "74"}
  - set_cell: {row: "Print Gallery", column: "Complaints", text: "30"}
  - set_cell: {row: "Tram Depot", column: "Complaints", text: "11"}
  - set_cell: {row: "All museums", column: "Complaints", text: "187"}
  - set_cell: {row: "Lifeboat House", column: "Catalogued", text: "2,410"}
  - set_cell: {row: "Old Schoolroom", column: "Catalogued", text: "4,000"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "101,660"}
  - set_cell: {row: "Last Car Home", column: "Attendance", text: "30,900"}
  - replace: {find: "ninety-five", with: "ninety-four"}
  - replace: {find: "432,000", with: "410,400"}
  - replace: {find: "was twelve", with: "was eleven"}
  - replace: {find: "86,400", with: "82,080"}
  - replace: {find: "54,000", with: "51,300", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "25,650", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-nine", with: "seventy", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "12,825", paragraph: "Jack, the eldest, was"}
  - replace: {find: "eighty-eight", with: "eighty-seven"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "17,100", paragraph: "Hugh’s case needs care."}
  - replace: {find: "twenty-three", with: "twenty-four", paragraph: "Lizzie went out to"}
  - replace: {find: "six", with: "seven", paragraph: "Lizzie went out to"}
  - replace: {find: "seventy-one", with: "seventy-two"}
  - replace: {find: "ninety-four", with: "ninety-three"}
  - replace: {find: "54,000", with: "51,300", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "25,650", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "8,550", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-five", with: "twenty-six"}
  - replace: {find: "eighty-two", with: "eighty-one"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "17,100", paragraph: "Stanley had been dead"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Iris died only nineteen"}
  - replace: {find: "54,000", with: "51,300", paragraph: "She had two children,"}
  - replace: {find: "forty-three", with: "forty-two", paragraph: "She had two children,"}
  - replace: {find: "four years", with: "five years"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "She had two children,"}
  - replace: {find: "sixty-two", with: "sixty-one"}
  - replace: {find: "9,000", with: "8,550", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "205,200"}
  - replace: {find: "four", with: "five", paragraph: "Of the twelve first"}
  - replace: {find: "5 November 1959", with: "21 June 1960"}
  - replace: {find: "15 September 2010", with: "26 September 2009"}
  - replace: {find: "12 May 2008", with: "8 April 2007"}
  - replace: {find: "8 December 1993", with: "9 April 1993"}
  - replace: {find: "3 December 1895", with: "24 November 1896"}
  - replace: {find: "12 September 1900", with: "11 September 1899"}
  - replace: {find: "1 December 1962", with: "20 August 1963"}
  - replace: {find: "4 March 1931", with: "4 December 1931"}
  - replace: {find: "14 April 1990", with: "28 August 1989"}
  - replace: {find: "18 June 1955", with: "1 January 1955"}
  - replace: {find: "28 September 1938", with: "11 August 1939"}
  - replace: {find: "24 June 1929", with: "19 April 1930"}
  - replace: {find: "31 August 1957", with: "16 February 1958"}
  - replace: {find: "12 January 1930", with: "31 July 1929"}
  - replace: {find: "22 December 1949", with: "11 July 1949"}
  - replace: {find: "508", with: "494"}
  - replace: {find: "112", with: "98"}
  - replace: {find: "50,400", with: "50,960"}
  - replace: {find: "199,173", with: "209,779", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "two hundred and nine thousand seven hundred and seventy-nine"}
  - replace: {find: "43", with: "30", paragraph: "For those who will"}
  - replace: {find: "seven", with: "eight", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-one", with: "twenty", paragraph: "The old sewer that"}
  - replace: {find: "six", with: "two", paragraph: "In August the planning"}
  - replace: {find: "2,600", with: "6,650"}
  - replace: {find: "more", with: "less", paragraph: "The head teacher asked"}
  - replace: {find: "five", with: "two", paragraph: "The head teacher asked"}
  - replace: {find: "194,870", with: "190,820"}
  - replace: {find: "9.1", with: "8.9"}
  - replace: {find: "19,487", with: "19,082"}
  - replace: {find: "forty", with: "twenty-six", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "13,520", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "thirteen thousand five hundred and twenty"}
  - replace: {find: "3,150", with: "3,640"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "27", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "16,400", paragraph: "I visited the school"}
  - replace: {find: "77", with: "70", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "2,700", with: "2,000", paragraph: "The heating makes a"}
  - replace: {find: "39,200", with: "27,700"}
  - replace: {find: "51,800", with: "63,300"}
  - replace: {find: "2,334,870", with: "2,330,820"}
  - replace: {find: "57,200", with: "41,220"}
  - replace: {find: "192,670", with: "204,600", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "54,600"}
  - replace: {find: "eight", with: "ten", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "5,179", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "33.63"}
  - replace: {find: "2,295,670", with: "2,303,120"}
  - replace: {find: "7.3", with: "7.6", paragraph: "date for completion is"}
  - replace: {find: "192,670", with: "204,600", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "5,179", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,294,779"}
  - replace: {find: "25 July 2025", with: "11 July 2025"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£520"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "6%"}
  - set_cell: {row: "Rock in the foundations", column: "Days allowed", text: "13"}
  - set_cell: {row: "Change of facing brick", column: "Days allowed", text: "8"}
  - set_cell: {row: "Rooflights added", column: "Allowed (£)", text: "27,150"}
  - set_cell: {row: "Storm of October", column: "Days allowed", text: "2"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "6,000"}
  - set_cell: {row: "Cracked tiles", column: "Awarded (£)", text: "2,000"}
allowed:
  - replace: {find: "61,000", with: "60,880"}
  - replace: {find: "fell", with: "grew", paragraph: "The wheel turned on"}
  - replace: {find: "fell", with: "increased", paragraph: "The wheel turned on"}
  - replace: {find: "more", with: "less", paragraph: "Slates, inkwells and a"}

# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-32-b
family: consequences
document: builtin/planted/year-book-32.docx
request: >-
  The contributors have sent in their late corrections to the year book. Please put each into the
  tables of its piece, and bring everything that depends on it into line, whether it is said in
  figures or in words.

  For the adjudicator’s decision: The rate of interest is 9%. I now allow £25,650 for “Late
  steelwork drawings”. “Noisy heating” is worth £17,700. The Governors have in fact paid £2,110,000
  so far. For “Late steelwork drawings” I give 7 days. For “Late power supply” I give 14 days. I now
  allow £29,650 for “Rock in the foundations”. Completion was on 1 August 2025; the date for the
  final payment is unaffected. For “Larger lift” I give 4 days.

  For the report on the next of kin: George Sayle was born on 1 June 1892. Jill Sayle was born on 19
  September 1960. Lizzie Orde was born on 12 April 1900. Grace Quill was born on 23 November 1949.
  Dean Webb was born on 17 March 1976. Herbert Sayle was born on 17 February 1902. Florence Tibbs
  was born on 11 April 1906. Percy Sayle died on 1 February 1994. Sidney Fincham was born on 4
  August 1927. The estate now comes to £388,800 after tax and expenses. Peggy Dunn was born on 24
  March 1934. Walter Sayle was born on 10 July 1898. Obed Sayle was born on 12 September 1867. Brian
  Sayle was born on 1 August 1948. Tom Orde was born on 27 March 1930. Mary Ann Sayle was born on 7
  June 1872.

  For the orchestra’s tour notes: Stockholm is a day earlier. The Sibelius now takes 10 minutes.
  Odense starts at 19:45. The journey to Ghent is 305 km. Ghent starts at 20:30. The Elgar now takes
  34 minutes. The Brahms now takes 38 minutes. The journey to Stockholm is 620 km. The journey to
  Helsinki is 190 km. The journey to Utrecht is 180 km. The hotel in Gothenburg will charge €148.
  The hotel in Lübeck will charge €106. The Mendelssohn now takes 14 minutes. The fee in Gothenburg
  is €39,000. The hotel in Tampere will charge €121. The true figure for tickets sold in Groningen
  is 590. The journey to Bremen is 165 km. Turku starts at 14:15. No concert moves unless it is
  listed.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Please track it all. Replace just the words and figures that are no longer true, even
  where a sentence could then be put better. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "199,173", with: "148,866", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "508", with: "515"}
  - replace: {find: "112", with: "119"}
  - replace: {find: "50,400", with: "53,550"}
  - replace: {find: "199,173", with: "148,866", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and forty-eight thousand eight hundred and sixty-six"}
  - replace: {find: "more", with: "less", paragraph: "For those who will"}
  - replace: {find: "43", with: "56", paragraph: "For those who will"}
  - replace: {find: "12,150", with: "18,950"}
  - replace: {find: "75", with: "61", paragraph: "The diggers struck sandstone"}
  - replace: {find: "24,450", with: "17,650"}
  - replace: {find: "53,650", with: "46,850"}
  - replace: {find: "28", with: "24", paragraph: "The old sewer that"}
  - replace: {find: "fifth", with: "fourth"}
  - replace: {find: "33", with: "41", paragraph: "The engineer’s drawings were"}
  - replace: {find: "longer", with: "shorter", paragraph: "The engineer’s drawings were"}
  - replace: {find: "seventeen", with: "twenty-eight", paragraph: "The engineer’s drawings were"}
  - replace: {find: "eight", with: "four", paragraph: "The lift had to"}
  - replace: {find: "1,200", with: "1,371", paragraph: "The Governors undertook to"}
  - replace: {find: "three", with: "four", paragraph: "To sum up, eight"}
  - replace: {find: "194,870", with: "192,920"}
  - replace: {find: "9.1", with: "9.0", paragraph: "To sum up, eight"}
  - replace: {find: "19,487", with: "19,292"}
  - replace: {find: "seventy-two", with: "fifty-five", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "forty-one"}
  - replace: {find: "Sunday", with: "Thursday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "29 May 2025"}
  - replace: {find: "after", with: "before", paragraph: "I have given time"}
  - replace: {find: "forty", with: "sixty-four", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "28,800", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "twenty-eight thousand eight hundred"}
  - replace: {find: "36", with: "54", paragraph: "The keys were handed"}
  - replace: {find: "77", with: "60", paragraph: "I visited the school"}
  - replace: {find: "at 20", with: "at 57"}
  - replace: {find: "39,200", with: "50,700"}
  - replace: {find: "51,800", with: "40,300"}
  - replace: {find: "2,334,870", with: "2,332,920"}
  - replace: {find: "57,200", with: "79,500"}
  - replace: {find: "192,670", with: "143,420", paragraph: "Adding the sums in"}
  - replace: {find: "above", with: "below", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "6,580"}
  - replace: {find: "eight", with: "seven", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "5,446", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "35.36"}
  - replace: {find: "on the Governors", with: "on the Contractor"}
  - replace: {find: "Contractor must", with: "Governors must"}
  - replace: {find: "seventy-two", with: "fifty-five", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,282,220"}
  - replace: {find: "7.3", with: "6.6"}
  - replace: {find: "192,670", with: "143,420", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "5,446", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,258,866"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,110,000"}
  - replace: {find: "25 July 2025", with: "1 August 2025"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "9%"}
  - set_cell: {row: "Rock in the foundations", column: "Allowed (£)", text: "29,650"}
  - set_cell: {row: "Late steelwork drawings", column: "Allowed (£)", text: "25,650"}
  - set_cell: {row: "Late steelwork drawings", column: "Days allowed", text: "7"}
  - set_cell: {row: "Larger lift", column: "Days allowed", text: "4"}
  - set_cell: {row: "Late power supply", column: "Days allowed", text: "14"}
  - set_cell: {row: "Noisy heating", column: "Awarded (£)", text: "17,700"}
  - replace: {find: "432,000", with: "388,800"}
  - replace: {find: "twenty-one", with: "nineteen", paragraph: "Obed Sayle was a"}
  - replace: {find: "forty-one", with: "forty-two"}
  - replace: {find: "thirty-six", with: "thirty-seven", paragraph: "George, the father of"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Percy kept a cycle"}
  - replace: {find: "86,400", with: "77,760"}
  - replace: {find: "54,000", with: "48,600", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "24,300", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "12,150", paragraph: "Jack, the eldest, was"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "16,200", paragraph: "Hugh’s case needs care."}
  - replace: {find: "twenty-three", with: "twenty-four", paragraph: "Lizzie went out to"}
  - replace: {find: "six", with: "five", paragraph: "Lizzie went out to"}
  - replace: {find: "54,000", with: "48,600", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "24,300", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "8,100", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-eight", with: "thirty-nine", paragraph: "Herbert was younger than"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "16,200", paragraph: "Stanley had been dead"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Iris died only nineteen"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Florence, the sixth of"}
  - replace: {find: "nine", with: "ten", paragraph: "Florence, the sixth of"}
  - replace: {find: "54,000", with: "48,600", paragraph: "She had two children,"}
  - replace: {find: "sixty-two", with: "sixty-three"}
  - replace: {find: "9,000", with: "8,100", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "194,400"}
  - replace: {find: "19 March 1935", with: "24 March 1934"}
  - replace: {find: "19 November 1926", with: "4 August 1927"}
  - replace: {find: "12 September 1900", with: "12 April 1900"}
  - replace: {find: "4 March 1931", with: "27 March 1930"}
  - replace: {find: "10 October 1950", with: "23 November 1949"}
  - replace: {find: "1 July 1947", with: "1 August 1948"}
  - replace: {find: "17 May 1893", with: "1 June 1892"}
  - replace: {find: "5 April 1903", with: "17 February 1902"}
  - replace: {find: "2 February 1960", with: "19 September 1960"}
  - replace: {find: "21 August 1871", with: "7 June 1872"}
  - replace: {find: "9 March 1868", with: "12 September 1867"}
  - replace: {find: "9 January 1995", with: "1 February 1994"}
  - replace: {find: "26 January 1898", with: "10 July 1898"}
  - replace: {find: "30 November 1906", with: "11 April 1906"}
  - replace: {find: "16 January 1977", with: "17 March 1976"}
  - replace: {find: "On four", with: "On five"}
  - replace: {find: "3,860", with: "3,725"}
  - replace: {find: "277", with: "284"}
  - replace: {find: "Four", with: "Nine", paragraph: "The longest programme is"}
  - replace: {find: "8.00", with: "8.30"}
  - replace: {find: "9.42", with: "10.20"}
  - replace: {find: "4.37", with: "4.41"}
  - replace: {find: "1,350", with: "1,300"}
  - replace: {find: "eleven", with: "sixteen", paragraph: "By the time that"}
  - replace: {find: "9.15", with: "9.19"}
  - replace: {find: "seven", with: "six", paragraph: "Our one flight takes"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "Our one flight takes"}
  - replace: {find: "2.00", with: "2.15"}
  - replace: {find: "8.10", with: "8.16"}
  - replace: {find: "438,000", with: "443,000"}
  - replace: {find: "3,394", with: "3,474"}
  - replace: {find: "Oslo", with: "Stockholm", paragraph: "The fees come to"}
  - replace: {find: "16,180", with: "16,080"}
  - set_cell: {row: "Ghent", column: "Start", text: "20:30"}
  - set_cell: {row: "Ghent", column: "Km to get there", text: "305"}
  - set_cell: {row: "Utrecht", column: "Km to get there", text: "180"}
  - set_cell: {row: "Groningen", column: "Sold", text: "590"}
  - set_cell: {row: "Bremen", column: "Km to get there", text: "165"}
  - set_cell: {row: "Lübeck", column: "Hotel", text: "106"}
  - set_cell: {row: "Odense", column: "Start", text: "19:45"}
  - set_cell: {row: "Gothenburg", column: "Fee", text: "39"}
  - set_cell: {row: "Gothenburg", column: "Hotel", text: "148"}
  - replace: {find: "23 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Stockholm", column: "Km to get there", text: "620"}
  - set_cell: {row: "Turku", column: "Start", text: "14:15"}
  - set_cell: {row: "Tampere", column: "Hotel", text: "121"}
  - set_cell: {row: "Helsinki", column: "Km to get there", text: "190"}
  - set_cell: {row: "The Hebrides", column: "Minutes", text: "14"}
  - set_cell: {row: "Finlandia", column: "Minutes", text: "10"}
  - set_cell: {row: "Cello Concerto", column: "Minutes", text: "34"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "38"}
allowed:
  - replace: {find: "above", with: "under", paragraph: "Adding the sums in"}
